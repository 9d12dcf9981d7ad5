import { PLANS } from '@sparven/shared/domain/plans';
import { CalendarX, Lock, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlanCard } from './plan-card.tsx';
import { useTexts } from './texts.ts';

const GUARANTEES = [
  ['moneyBack', Undo2],
  ['secure', Lock],
  ['cancel', CalendarX],
] as const;

export function PlanTable({ heading }: { heading: 'h2' | 'h3' }): ReactNode {
  const t = useTexts();
  return (
    <>
      <div className="grid gap-x-5 gap-y-7 lg:grid-cols-3">
        {PLANS.map((plan) => (
          <PlanCard key={plan.id} plan={plan} heading={heading} />
        ))}
      </div>
      <ul className="mt-8 flex flex-wrap gap-x-10 gap-y-3 font-medium sm:justify-center">
        {GUARANTEES.map(([guarantee, Icon]) => (
          <li key={guarantee} className="flex items-center gap-2">
            <Icon className="text-success size-5 shrink-0" />
            {t(`guarantees.${guarantee}`)}
          </li>
        ))}
      </ul>
      <p className="text-muted mt-3 text-sm sm:text-center">{t('vat')}</p>
    </>
  );
}
