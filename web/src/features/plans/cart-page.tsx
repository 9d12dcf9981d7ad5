import type { ReactNode } from 'react';
import { PageHeading } from '../../components/page-heading.tsx';
import { useSubscription } from '../../lib/use-subscription.ts';
import { BillingPanel } from './billing/billing-panel.tsx';
import { PlanTable } from './plan-table.tsx';
import { useTexts } from './texts.ts';

export default function CartPage(): ReactNode {
  const t = useTexts();
  const { plan } = useSubscription();
  return (
    <>
      <PageHeading title={t('cartTitle')} lead={t('lead')} />
      <div className="page-width py-12 md:py-16">
        <PlanTable heading="h2" />
        {plan !== 'basic' && <BillingPanel isBesidePlans />}
      </div>
    </>
  );
}
