import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { MessagePage } from '../../components/message-page.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { useElapsed } from '../../lib/use-elapsed.ts';
import { useSubscription } from '../../lib/use-subscription.ts';
import { useTexts } from './texts.ts';

/** The buyer can get here before Stripe's webhook has. */
const WEBHOOK_WAIT_MS = 30_000;
const EAGER_CHECK_MS = 3_000;

export default function SuccessPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const hasWaited = useElapsed(WEBHOOK_WAIT_MS);
  const { plan } = useSubscription(hasWaited ? undefined : EAGER_CHECK_MS);
  const text = plan === 'basic' ? t('success.text') : t('success.active', { plan: t(`${plan}.name`) });
  return (
    <MessagePage title={t('success.title')} text={text}>
      <ButtonLink to="/">{common('home')}</ButtonLink>
    </MessagePage>
  );
}
