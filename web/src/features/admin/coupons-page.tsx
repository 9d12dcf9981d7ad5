import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { Literal } from '../../components/literal.tsx';
import { Section } from '../../components/section.tsx';
import { useTexts } from './texts.ts';

export default function CouponsPage(): ReactNode {
  const t = useTexts();
  return (
    <Section title={t('coupons.title')} lead={t('coupons.text', { address: PRODUCT.emails.codes })}>
      <Literal>npx -y pnpm codes:import codes.csv</Literal>
    </Section>
  );
}
