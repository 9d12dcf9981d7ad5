import type { ReactNode } from 'react';
import { Perch } from './perch.tsx';

interface PageHeadingProps {
  title: string;
  lead?: string;
  children?: ReactNode;
}

export function PageHeading({ title, lead, children }: PageHeadingProps): ReactNode {
  return (
    <div className="border-line bg-sunken relative overflow-hidden border-b">
      <Perch className="absolute top-1/2 right-0 hidden w-80 -translate-y-1/2 lg:block xl:w-96" />
      <div className="page-width relative content-center py-10 md:py-14 lg:min-h-60">
        <h1 className="font-display max-w-2xl text-3xl sm:text-4xl md:text-5xl">{title}</h1>
        {lead && <p className="text-muted mt-4 max-w-xl text-lg">{lead}</p>}
        {children}
      </div>
    </div>
  );
}
