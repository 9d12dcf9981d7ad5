import type { ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
import { PlanTable } from './plan-table.tsx';
import { useTexts } from './texts.ts';

export function PricingSection(): ReactNode {
  const t = useTexts();
  return (
    <Section id="pricing" title={t('title')} lead={t('lead')} className="pt-4!">
      <PlanTable heading="h3" />
    </Section>
  );
}
