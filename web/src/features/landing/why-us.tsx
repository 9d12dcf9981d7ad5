import { EyeOff, Link2, ReceiptText, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconCard } from '../../components/icon-card.tsx';
import { Section } from '../../components/section.tsx';
import { keysOf } from '../../lib/keys-of.ts';
import { useTexts } from './texts.ts';

const PROMISES = { lowest: ReceiptText, safe: ShieldCheck, private: EyeOff, honest: Link2 };

export function WhyUs(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('why.title')} lead={t('why.lead')} className="dark forest">
      <div className="grid gap-5 sm:grid-cols-2 xl:grid-cols-4">
        {keysOf(PROMISES).map((promise) => (
          <IconCard
            key={promise}
            icon={PROMISES[promise]}
            title={t(`why.${promise}.title`)}
            text={t(`why.${promise}.text`)}
          />
        ))}
      </div>
    </Section>
  );
}
