import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { ButtonLink } from '../../components/button.tsx';
import { FullScreenSpinner } from '../../components/load-states.tsx';
import { MessagePage } from '../../components/message-page.tsx';
import { loadAuth, useSession } from '../../lib/backend.ts';
import { AccountForm } from './account-form.tsx';
import { AccountFrame } from './account-frame.tsx';
import { NewPasswordFields, type NewPassword } from './new-password-fields.tsx';
import { useTexts } from './texts.ts';
import { useFailureToast } from './use-failure-toast.ts';

/** The link in the recovery mail signs its reader in, and leads here. */
export default function ResetPasswordPage(): ReactNode {
  const t = useTexts();
  const showFailure = useFailureToast();
  const navigate = useNavigate();
  const form = useForm<NewPassword>();
  const { session, loading } = useSession();

  async function save({ password }: NewPassword): Promise<void> {
    try {
      const { error } = await (await loadAuth()).updateUser({ password });
      if (error) throw error;
      toast.success(t('reset.done'));
      await navigate('/profile', { replace: true });
    } catch (error) {
      showFailure(t('reset.failed'), error);
    }
  }

  if (loading) return <FullScreenSpinner />;
  if (!session) {
    return (
      <MessagePage title={t('badLink.title')} text={t('badLink.reset')}>
        <ButtonLink to="/forgot-password">{t('badLink.again')}</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <AccountFrame title={t('reset.title')}>
      <p className="text-muted mb-6">{session.user.email}</p>
      <AccountForm form={form} onSubmit={save} action={t('reset.action')}>
        <NewPasswordFields label={t('fields.newPassword')} />
      </AccountForm>
    </AccountFrame>
  );
}
