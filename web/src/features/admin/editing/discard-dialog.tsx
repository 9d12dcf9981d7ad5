import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../components/confirm-dialog.tsx';
import { useAdminTexts } from '../texts.ts';

export function DiscardDialog(answers: { onConfirm: () => void; onClose: () => void }): ReactNode {
  const t = useAdminTexts();
  return (
    <ConfirmDialog
      destructive
      title={t('discard.title')}
      description={t('discard.text')}
      confirmLabel={t('discard.action')}
      {...answers}
    />
  );
}
