import type { ReactNode } from 'react';
import { Sparrow } from './sparrow.tsx';

interface MessagePageProps {
  title: ReactNode;
  text: string;
  /** The ways on from here. */
  children: ReactNode;
}

export function MessagePage({ title, text, children }: MessagePageProps): ReactNode {
  return (
    <div className="page-width flex flex-col items-center py-16 text-center md:py-24">
      <div className="bg-honey grid size-36 place-items-center rounded-full">
        <Sparrow onHoney className="size-28" />
      </div>
      <h1 className="font-display mt-8 text-3xl md:text-4xl">{title}</h1>
      <p className="text-muted mt-3 max-w-md text-lg">{text}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}
