import { fetchBilling, openBillingPortal, type Billing } from '@sparven/shared/client/billing';
import type { PlanId } from '@sparven/shared/domain/plans';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Panel } from '../../../components/panel.tsx';
import { PlanBadge } from '../../../components/plan-badge.tsx';
import { WhenLoaded } from '../../../components/when-loaded.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatDate } from '../../../lib/format.ts';
import { callFunction } from '../../../lib/functions.ts';
import { useSubscription } from '../../../lib/use-subscription.ts';
import { useUserId } from '../../../lib/use-user-id.ts';
import { openInNewTab } from '../open-in-new-tab.ts';
import { useTexts } from '../texts.ts';
import { Receipts } from './receipts.tsx';
import { RefundOffer } from './refund-offer.tsx';
import { useBillingTexts } from './texts.ts';

const isLive = (billing: Billing | null): billing is Billing =>
  Boolean(billing?.status && !['canceled', 'incomplete_expired'].includes(billing.status));

function State({ billing, held }: { billing: Billing | null; held: PlanId }): ReactNode {
  const t = useBillingTexts();
  const plan = useTexts()(`${isLive(billing) && billing.plan ? billing.plan : held}.name`);
  if (!isLive(billing)) return t(held === 'basic' ? 'state.free' : 'state.granted', { plan });
  if (billing.status !== 'active' && billing.status !== 'trialing') return t('state.unpaid', { plan });
  const date = formatDate(billing.cancelsAt ?? billing.periodEndsAt ?? '');
  return t(billing.cancelsAt ? 'state.ends' : 'state.renews', { plan, date });
}

function ManageButton(): ReactNode {
  const t = useBillingTexts();
  const [isOpening, setIsOpening] = useState(false);
  function open(): void {
    setIsOpening(true);
    openInNewTab(() => openBillingPortal(callFunction))
      .catch(() => toast.error(t('manageFailed')))
      .finally(() => setIsOpening(false));
  }
  return (
    <Button size="sm" disabled={isOpening} onClick={open}>
      {t('manage')}
    </Button>
  );
}

export function BillingPanel({ isBesidePlans }: { isBesidePlans?: boolean }): ReactNode {
  const t = useBillingTexts();
  const { plan } = useSubscription();
  const query = useQuery({ queryKey: ['billing', useUserId()], queryFn: () => fetchBilling(tables), staleTime: 0 });
  return (
    <div id="plan" className={isBesidePlans ? 'mt-10' : undefined}>
      <Panel title={t('title')} aside={<PlanBadge plan={plan} />}>
        <WhenLoaded query={query} failed={t('failed')} className="h-20">
          {(billing) => (
            <>
              <p>
                <State billing={billing} held={plan} />
              </p>
              <div className="mt-4 flex flex-wrap gap-2">
                {isLive(billing) && <ManageButton />}
                {!isBesidePlans && (
                  <ButtonLink to="/cart" size="sm" variant={isLive(billing) ? 'outline' : 'honey'}>
                    {t('plans')}
                  </ButtonLink>
                )}
                <ButtonLink to="/support" size="sm" variant="outline">
                  {t('support')}
                </ButtonLink>
              </div>
              {billing?.refund && <RefundOffer offer={billing.refund} />}
              {billing && <Receipts receipts={billing.receipts} />}
            </>
          )}
        </WhenLoaded>
      </Panel>
    </div>
  );
}
