import type { WishlistItem } from '@sparven/shared/client/wishlist';
import { includesPlan, type PlanId } from '@sparven/shared/domain/plans';
import { ChartLine, Scale } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Age } from '../../components/age.tsx';
import { Button } from '../../components/button.tsx';
import { StatusBadge } from '../../components/status-badge.tsx';
import { formatAmount } from '../../lib/format.ts';
import { Comparison } from './comparison.tsx';
import { History } from './history.tsx';
import { PriceNews, ProductLink, RemoveButton } from './item-parts.tsx';
import { useTexts } from './texts.ts';

const DETAILS = [
  { name: 'history', needs: 'premium', Icon: ChartLine, Content: History },
  { name: 'compare', needs: 'platinum', Icon: Scale, Content: Comparison },
] as const;

export function ItemCard({ item, plan }: { item: WishlistItem; plan: PlanId }): ReactNode {
  const t = useTexts();
  const id = useId();
  const [openName, setOpenName] = useState<string>();
  const details = DETAILS.filter(({ needs }) => includesPlan(plan, needs));
  const open = details.find(({ name }) => name === openName);
  const money = (minor: number): string => formatAmount({ minor, currency: item.currency });
  return (
    <article aria-labelledby={id} className="card p-5 sm:p-6">
      <div className="flex flex-wrap items-start justify-between gap-x-5 gap-y-1">
        <div className="min-w-0 grow basis-44">
          <p className="text-muted text-sm wrap-anywhere">{item.store}</p>
          <h3 id={id} className="text-lg font-semibold">
            <ProductLink name={item.name} url={item.url} />
          </h3>
        </div>
        <p className="font-display text-brand text-3xl">{money(item.price)}</p>
      </div>
      <p className="mt-2 flex flex-wrap gap-2 empty:hidden">
        <PriceNews {...item} />
        {item.targetPrice !== null && (
          <StatusBadge tone="neutral">{t('item.target', { price: money(item.targetPrice) })}</StatusBadge>
        )}
      </p>
      {item.serverProblem && <p className="text-warning mt-2 text-sm">{t(`problems.${item.serverProblem}`)}</p>}
      <div className="mt-2 flex items-center justify-between gap-3">
        <p className="text-muted text-sm">
          {t(`item.${item.watchedBy}`)} · {t('item.checked')} <Age key={item.checkedAt} at={item.checkedAt} />
        </p>
        <RemoveButton id={item.id} name={item.name} />
      </div>
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden">
        {details.map(({ name, Icon }) => (
          <Button
            key={name}
            size="sm"
            variant={name === openName ? 'primary' : 'outline'}
            aria-expanded={name === openName}
            onClick={() => setOpenName(name === openName ? undefined : name)}
          >
            <Icon />
            {t(`${name}.open`)}
          </Button>
        ))}
      </div>
      {open && (
        <div className="border-line mt-5 border-t pt-5">
          <open.Content item={item} />
        </div>
      )}
    </article>
  );
}
