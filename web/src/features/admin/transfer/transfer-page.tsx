import type { ReactNode } from 'react';
import { Section } from '../../../components/section.tsx';
import { ExportCard } from './export-card.tsx';
import { ImportCard } from './import-card.tsx';
import { useTexts } from './texts.ts';

export default function TransferPage(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('title')}>
      <ImportCard />
      <ExportCard />
    </Section>
  );
}
