import type { Recommendation } from '@sparven/shared/domain/product/recommendations';
import type { ReactNode } from 'react';
import { Age } from '../../../components/age.tsx';
import { ExternalLink } from '../../../components/external-link.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { formatAmount, formatDate } from '../../../lib/format.ts';
import { ProductLink } from '../item-parts.tsx';
import { useTexts } from '../texts.ts';
import { useAdviceTexts } from './texts.ts';

function Evidence({ advice }: { advice: Recommendation }): ReactNode {
  const t = useAdviceTexts();
  const watch = useTexts();
  const { store, currency } = advice.item;
  const money = (minor: number): string => formatAmount({ minor, currency });
  const price = money(advice.item.price);
  switch (advice.kind) {
    case 'targetReached':
      return t('evidence.targetReached', { price, target: money(advice.targetPrice) });
    case 'lowestYet':
      return t('evidence.lowestYet', { price, since: formatDate(advice.since), high: money(advice.high) });
    case 'wait':
      return t('evidence.wait', { price, low: money(advice.low30Days) });
    case 'cheaperElsewhere': {
      const { offer } = advice;
      return (
        <>
          {t('evidence.cheaperElsewhere', { other: money(offer.price), store: offer.store, price, own: store })}{' '}
          {watch('item.checked')} <Age at={offer.seenAt} />.{' '}
          <ExternalLink href={offer.url} className="link inline-block">
            {t('evidence.visit', { store: offer.store })}
          </ExternalLink>
        </>
      );
    }
    case 'codeAvailable': {
      const { code, discount, terms, worked } = advice.code;
      const named = t('evidence.codeAvailable', { store, code: discount ? `${code} (${discount})` : code });
      return [named, terms, worked > 0 && t('evidence.worked', { count: worked })].filter(Boolean).join(' ');
    }
  }
}

export function AdviceRow({ advice }: { advice: Recommendation }): ReactNode {
  const t = useAdviceTexts();
  const tone = advice.kind === 'wait' ? 'waiting' : advice.kind === 'codeAvailable' ? 'neutral' : 'good';
  return (
    <li className="py-4 wrap-anywhere first:pt-0 last:pb-0">
      <StatusBadge tone={tone}>{t(`kinds.${advice.kind}`)}</StatusBadge>
      <p className="mt-1.5 font-semibold">
        <ProductLink {...advice.item} />
      </p>
      {advice.wording && <p>{advice.wording}</p>}
      <p className="text-muted text-sm">
        <Evidence advice={advice} />
      </p>
    </li>
  );
}
