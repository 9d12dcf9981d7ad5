import type { Money } from '@sparven/shared/domain/money';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Saving } from '../device/index.ts';
import { Rows } from '../ui/code-row.tsx';
import { useFormat } from '../ui/use-format.ts';
import { Card } from './card.tsx';
import { Initial } from './initial.tsx';
import { SiteLink } from './site-link.tsx';
import { usePopup } from './store.ts';

interface ShopSum {
  key: string;
  name: string;
  times: number;
  saved: Money;
  before: number;
}

/** One sum for each shop and currency: kronor first, then the largest. */
function sumByShop(history: Saving[]): ShopSum[] {
  const sums = new Map<string, ShopSum>();
  for (const { site, storeName, saved, before } of history) {
    const key = `${site} ${saved.currency}`;
    const sum = sums.get(key) ?? { key, name: storeName, times: 0, saved: { ...saved, minor: 0 }, before: 0 };
    sum.times += 1;
    sum.saved.minor += saved.minor;
    sum.before += before.minor;
    sums.set(key, sum);
  }
  const isKronor = ({ saved }: ShopSum): number => Number(saved.currency === 'SEK');
  return [...sums.values()].sort((a, b) => isKronor(b) - isKronor(a) || b.saved.minor - a.saved.minor);
}

export function SavingsByShop({ history }: { history: Saving[] }): ReactElement {
  const { t } = useTranslation('popup');
  const { money } = useFormat();
  const plan = usePopup((state) => state.account?.plan ?? 'basic');
  if (plan === 'basic') {
    return (
      <Card title={t('savings.byShop')} action={<SiteLink to="/cart">{t('seePlans')}</SiteLink>}>
        <p>{t('savings.byShopPlan')}</p>
      </Card>
    );
  }
  return (
    <Rows label={t('savings.byShop')}>
      {sumByShop(history).map(({ key, name, times, saved, before }) => (
        <li key={key} className="flex items-center gap-3 px-3 py-2.5">
          <Initial of={name} />
          <div className="min-w-0 flex-1">
            <p className="truncate text-sm font-semibold">{name}</p>
            <p className="text-muted text-xs">
              {t('savings.times', { count: times, percent: Math.round((100 * saved.minor) / before) })}
            </p>
          </div>
          <p className="text-success text-sm font-bold">{money(saved)}</p>
        </li>
      ))}
    </Rows>
  );
}
