import type { PaidPlanId, Plan } from '@sparven/shared/domain/plans';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../components/button.tsx';
import { useSession } from '../../lib/backend.ts';
import { signInPath } from '../../lib/sign-in-path.ts';
import { useSubscription } from '../../lib/use-subscription.ts';
import { openInNewTab } from './open-in-new-tab.ts';
import { useTexts } from './texts.ts';

export function PlanAction({ plan: { id, popular } }: { plan: Plan }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { session, loading } = useSession();
  const { plan: held } = useSubscription();
  const [isStarting, setIsStarting] = useState(false);

  function askToSignIn(): void {
    toast(t('signInFirst.title'), { description: t('signInFirst.text') });
    void navigate(signInPath('/cart'));
  }

  function buy(plan: PaidPlanId): void {
    setIsStarting(true);
    openInNewTab(async () => (await import('./billing/start-checkout.ts')).startCheckout(plan))
      .catch(() => toast.error(t('failed.title'), { description: t('failed.text') }))
      .finally(() => setIsStarting(false));
  }

  if (id === 'basic') return <ButtonLink to="/installera">{t('basic.cta')}</ButtonLink>;
  if (id === held)
    return (
      <ButtonLink to="/cart#plan" variant="outline">
        {t('current')}
      </ButtonLink>
    );
  return (
    <Button
      variant={popular ? 'honey' : 'outline'}
      disabled={loading || isStarting}
      onClick={session ? () => buy(id) : askToSignIn}
    >
      {t(isStarting ? 'starting' : `${id}.cta`)}
    </Button>
  );
}
