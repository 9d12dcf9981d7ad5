import { ArrowRight } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { LoadedList } from '../../components/loaded-list.tsx';
import { PlanBadge } from '../../components/plan-badge.tsx';
import { Section } from '../../components/section.tsx';
import { DealCard } from './deal-card.tsx';
import { useTopDeals } from './queries.ts';
import { useTexts } from './texts.ts';

export function DealsSection(): ReactNode {
  const t = useTexts();
  // Deferred, so that the cards are rendered in short slices.
  const deals = useDeferredValue(useTopDeals());
  const allBrands = (
    <ButtonLink to="/brands" variant="outline">
      {t('allBrands')}
      <ArrowRight />
    </ButtonLink>
  );
  return (
    <Section id="deals" title={t('title')} lead={t('lead')} action={allBrands}>
      <LoadedList
        query={deals}
        texts={{ empty: t('empty'), failed: t('failed') }}
        skeletons={{ count: 6, className: 'h-84' }}
        className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3"
      >
        {(deal) => (
          <div className="relative grid grid-cols-1">
            <PlanBadge plan={deal.minimumPlan} className="absolute -top-3 left-5" />
            <DealCard deal={deal} showStore />
          </div>
        )}
      </LoadedList>
      <p className="text-muted mt-5 text-sm">{t('disclosure')}</p>
    </Section>
  );
}
