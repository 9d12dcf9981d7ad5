import type { ReactNode } from 'react';
import { Steps } from '../../components/steps.tsx';
import { useTexts } from './texts.ts';

const STEPS = ['submit', 'review', 'earn'] as const;

export function EarningSteps({ className }: { className?: string }): ReactNode {
  const t = useTexts();
  return (
    <Steps
      className={className}
      steps={STEPS.map((step) => ({ title: t(`steps.${step}.title`), text: t(`steps.${step}.text`) }))}
    />
  );
}
