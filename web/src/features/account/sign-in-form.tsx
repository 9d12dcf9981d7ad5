import type { AuthError } from '@sparven/shared/client/auth';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { loadAuth } from '../../lib/backend.ts';
import { AccountForm } from './account-form.tsx';
import { ConfirmNotice } from './confirm-notice.tsx';
import { EmailField } from './email-field.tsx';
import { FormField } from './form-field.tsx';
import { useTexts } from './texts.ts';

interface Credentials {
  email: string;
  password: string;
}

export function SignInForm(): ReactNode {
  const t = useTexts();
  const form = useForm<Credentials>();
  const [unconfirmed, setUnconfirmed] = useState<string>();

  async function signIn({ email, password }: Credentials): Promise<void> {
    try {
      const { error } = await (await loadAuth()).signInWithPassword({ email: email.trim(), password });
      if (error) throw error;
      toast.success(t('signIn.welcome'));
    } catch (error) {
      const { code, message } = error as AuthError;
      const wrong = /invalid (login )?credentials/i.test(message);
      if (code === 'email_not_confirmed') setUnconfirmed(email.trim());
      else toast.error(t('signIn.failed'), { description: t(wrong ? 'signIn.wrong' : 'signIn.other') });
    }
  }

  return (
    <>
      {unconfirmed && <ConfirmNotice email={unconfirmed} />}
      <AccountForm form={form} onSubmit={signIn} action={t('signIn.action')} busy={t('signIn.busy')}>
        <EmailField />
        <FormField name="password" type="password" autoComplete="current-password" label={t('fields.password')} />
      </AccountForm>
      <p className="mt-5 text-center">
        <Link to="/forgot-password" className="link">
          {t('signIn.forgot')}
        </Link>
      </p>
    </>
  );
}
