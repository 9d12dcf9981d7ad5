import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { Navigation } from './navigation.tsx';
import { useAdminTexts } from './texts.ts';

/** A Section is made to fill a page. Beside the navigation it gives up its own margins. */
const SECTIONS_BESIDE_NAVIGATION =
  '[&_.page-width]:px-0 [&_.page-width>div:first-child:has(h2)]:mb-6 [&_section:has(>.page-width)]:pt-0 [&_section:has(>.page-width)]:pb-10';

export default function AdminLayout(): ReactNode {
  const t = useAdminTexts();
  return (
    <div className="page-width grid grid-cols-1 gap-x-9 gap-y-6 py-6 xl:grid-cols-[13rem_minmax(0,1fr)] xl:py-10">
      <div>
        <h1 className="font-display mb-3 text-xl xl:mt-2 xl:px-3">{t('title')}</h1>
        <Navigation />
      </div>
      <div className={SECTIONS_BESIDE_NAVIGATION}>
        <Outlet />
      </div>
    </div>
  );
}
