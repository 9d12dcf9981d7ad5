import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { buttonClass } from '../../components/button.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { keysOf } from '../../lib/keys-of.ts';
import { useTexts } from './texts.ts';

const SECTIONS = { overview: '/admin', coupons: '/admin/coupons', analytics: '/admin/analytics' };

export default function AdminLayout(): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeading title={t('title')}>
        <nav aria-label={t('sections')} className="mt-6 flex flex-wrap gap-2">
          {keysOf(SECTIONS).map((section) => (
            <NavLink
              key={section}
              end
              to={SECTIONS[section]}
              className={({ isActive }) => buttonClass({ variant: isActive ? 'primary' : 'outline', size: 'sm' })}
            >
              {t(`${section}.name`)}
            </NavLink>
          ))}
        </nav>
      </PageHeading>
      <Outlet />
    </>
  );
}
