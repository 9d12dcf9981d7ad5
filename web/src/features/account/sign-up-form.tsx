import { signUp, type NewAccount } from '@sparven/shared/client/sign-up';
import { MAX_FULL_NAME_LENGTH } from '@sparven/shared/domain/account-rules';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { toast } from 'sonner';
import { loadAuth, tables } from '../../lib/backend.ts';
import { AccountForm } from './account-form.tsx';
import { ConfirmNotice } from './confirm-notice.tsx';
import { EmailField } from './email-field.tsx';
import { FormField } from './form-field.tsx';
import { NewPasswordFields, type NewPassword } from './new-password-fields.tsx';
import { TermsCheckbox } from './terms-checkbox.tsx';
import { useTexts } from './texts.ts';
import { useFailureToast } from './use-failure-toast.ts';
import { UsernameField } from './username-field.tsx';

type Values = NewAccount & NewPassword & { terms: boolean };

const EMPTY: Values = { fullName: '', username: '', email: '', password: '', confirmation: '', terms: false };

export function SignUpForm(): ReactNode {
  const t = useTexts();
  const showFailure = useFailureToast();
  const form = useForm<Values>({ defaultValues: EMPTY });
  const accepted = useWatch({ control: form.control, name: 'terms' });
  const [mailedTo, setMailedTo] = useState<string>();

  async function createAccount(values: Values): Promise<void> {
    try {
      const refusal = await signUp({ auth: await loadAuth(), tables }, values, `${location.origin}/`);
      if (refusal) {
        toast.error(t('signUp.failed'), { description: t(`problems.${refusal}`) });
        form.setFocus(refusal === 'emailTaken' ? 'email' : 'username');
        return;
      }
      toast.success(t('signUp.created'), { description: t('signUp.checkMail') });
      setMailedTo(values.email.trim());
      form.reset(EMPTY);
    } catch (error) {
      showFailure(t('signUp.failed'), error);
    }
  }

  return (
    <>
      {mailedTo && <ConfirmNotice email={mailedTo} />}
      <AccountForm
        form={form}
        onSubmit={createAccount}
        action={t('signUp.action')}
        busy={t('signUp.busy')}
        disabled={!accepted}
      >
        <FormField
          name="fullName"
          autoComplete="name"
          label={t('fields.fullName')}
          maxLength={MAX_FULL_NAME_LENGTH}
          rules={{ validate: { required: (name: string) => name.trim() !== '' } }}
        />
        <UsernameField />
        <EmailField />
        <NewPasswordFields label={t('fields.password')} />
        <TermsCheckbox />
      </AccountForm>
    </>
  );
}
