import type { ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
import { Questions } from './questions.tsx';
import { useTexts } from './texts.ts';

export function FaqSection(): ReactNode {
  const t = useTexts();
  return (
    <Section id="faq" title={t('title')}>
      <Questions heading="h3" />
    </Section>
  );
}
