import type { ReactNode } from 'react';
import { Perch } from '../../components/perch.tsx';
import { useTexts } from './texts.ts';

export function AccountFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useTexts();
  return (
    <div className="page-width py-8 md:py-14">
      <div className="card shadow-card mx-auto grid max-w-lg grid-cols-1 overflow-hidden lg:max-w-5xl lg:grid-cols-2">
        <div className="p-5 sm:p-10">
          <h1 className="font-display mb-6 text-3xl">{title}</h1>
          {children}
        </div>
        <div className="dark forest hidden content-center py-12 lg:block">
          <Perch className="ml-auto w-11/12" />
          <p className="font-display mt-10 px-10 text-3xl">{t('aside.title')}</p>
          <p className="text-muted mt-3 px-10 text-lg">{t('aside.text')}</p>
        </div>
      </div>
    </div>
  );
}
