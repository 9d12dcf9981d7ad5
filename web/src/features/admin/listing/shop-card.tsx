import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminTexts } from '../texts.ts';

interface ShopCardProps {
  title: string;
  summary: string;
  /** Under which the catalogue lists the shop, if it does. */
  domain: string | null;
  action?: ReactNode;
  /** List items. */
  children: ReactNode;
}

/** One shop in a queue of things to look into. */
export function ShopCard({ title, summary, domain, action, children }: ShopCardProps): ReactNode {
  const t = useAdminTexts();
  return (
    <article aria-label={title} className="card px-4 pt-4 pb-2 not-last:mb-4 sm:px-6 sm:pt-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h3 className="font-display text-xl wrap-anywhere">{title}</h3>
          <p className="text-muted text-sm">
            {summary} ·{' '}
            {domain ? (
              <Link to={`/admin/stores?q=${domain}`} className="link">
                {t('showStore')}
              </Link>
            ) : (
              t('notListed')
            )}
          </p>
        </div>
        {action}
      </div>
      <ul className="divide-line border-line mt-3 divide-y border-t text-sm">{children}</ul>
    </article>
  );
}
