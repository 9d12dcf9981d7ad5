import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { MailLink } from '../../components/mail-link.tsx';
import { EarningSteps } from './earning-steps.tsx';
import { useTexts } from './texts.ts';

export default function EarnDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  return (
    <Dialog title={t('title')} description={t('lead')} onClose={onClose}>
      <EarningSteps />
      <ButtonLink to="/earnings#submit" className="mt-7 w-full">
        {t('dialog.onSite')}
      </ButtonLink>
      <p className="text-muted mt-4 text-center text-sm">
        {t('dialog.byMail')} <MailLink address={PRODUCT.emails.codes} subject={t('mailSubject')} />
      </p>
    </Dialog>
  );
}
