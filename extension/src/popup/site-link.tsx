import type { ReactElement, ReactNode } from 'react';
import { SITE_URL } from '../catalog/index.ts';

export function SiteLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <a href={SITE_URL + to} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  );
}
