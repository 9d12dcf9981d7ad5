import type { ReactNode } from 'react';
import { Empty } from '../../components/load-states.tsx';
import { Section } from '../../components/section.tsx';
import { useTexts } from './texts.ts';

export default function AnalyticsPage(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('analytics.title')} lead={t('analytics.lead')}>
      <Empty message={t('analytics.empty')} />
    </Section>
  );
}
