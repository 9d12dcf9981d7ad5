import { percentOff, type Plan } from '@sparven/shared/domain/plans';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import { CheckList } from '../../components/check-list.tsx';
import { formatKronor } from '../../lib/format.ts';
import { PlanAction } from './plan-action.tsx';
import { useTexts } from './texts.ts';

export function PlanCard({ plan, heading: Heading }: { plan: Plan; heading: 'h2' | 'h3' }): ReactNode {
  const t = useTexts();
  const percent = percentOff(plan);
  return (
    <article className={clsx('card relative flex flex-col p-6 xl:p-7', plan.popular && 'dark forest shadow-float')}>
      <div className="flex flex-wrap items-center gap-2">
        <Heading className="font-display mr-auto text-2xl">{t(`${plan.id}.name`)}</Heading>
        {plan.popular && (
          <span className="absolute -top-3.5 left-6">
            <Badge tone="honey">{t('popular')}</Badge>
          </span>
        )}
        {plan.underDevelopment && <Badge>{t('underDevelopment')}</Badge>}
      </div>
      <p className="text-muted mt-2">{t(`${plan.id}.description`)}</p>
      <p className="mt-5">
        <span className="font-display text-4xl">{plan.price ? formatKronor(plan.price) : t('free')}</span>
        {plan.price > 0 && <span className="text-muted ml-1">{t('perMonth')}</span>}
      </p>
      <p className="text-muted mt-1 flex items-center gap-2 lg:min-h-7">
        {percent !== null && plan.reducedFrom !== null && (
          <>
            <span className="sr-only">{t('was')}</span>
            <s>{formatKronor(plan.reducedFrom)}</s>
            <Badge tone="success">{t('off', { percent })}</Badge>
          </>
        )}
      </p>
      <CheckList items={t(`${plan.id}.features`).split('\n')} className="border-line mt-5 mb-7 grow border-t pt-5" />
      <PlanAction plan={plan} />
    </article>
  );
}
