import type { ReactNode } from 'react';
import { Figures } from '../../components/figures.tsx';
import { Section } from '../../components/section.tsx';
import { useTexts } from './texts.ts';

export default function OverviewPage(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('overview.title')}>
      <Figures source="measured" show={['stores', 'codes', 'saving', 'users']} className="grid-cols-2 lg:grid-cols-4" />
    </Section>
  );
}
