import type { Plan } from '@sparven/shared/domain/plans';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../components/button.tsx';
import { useSession } from '../../lib/backend.ts';
import { signInPath } from '../../lib/sign-in-path.ts';
import { useTexts } from './texts.ts';

export function PlanAction({ plan }: { plan: Plan }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { session, loading } = useSession();

  function askToSignIn(): void {
    toast(t('signInFirst.title'), { description: t('signInFirst.text') });
    void navigate(signInPath('/cart'));
  }

  if (plan.id === 'basic') return <ButtonLink to="/installera">{t('basic.cta')}</ButtonLink>;
  if (session) return <p className="text-muted grid min-h-11 place-items-center">{t('notOnSale')}</p>;
  return (
    <Button variant={plan.popular ? 'honey' : 'outline'} disabled={loading} onClick={askToSignIn}>
      {t(`${plan.id}.cta`)}
    </Button>
  );
}
