import { MIN_PASSWORD_LENGTH, newPasswordProblem } from '@sparven/shared/domain/account-rules';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { FormField } from './form-field.tsx';
import { useTexts } from './texts.ts';

export interface NewPassword {
  password: string;
  confirmation: string;
}

const LIMITS = { min: MIN_PASSWORD_LENGTH.signUp };

export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const t = useTexts();
  const { errors, isSubmitted } = useFormState<NewPassword>();

  function validate(password: string): string | undefined {
    const problem = newPasswordProblem(password);
    return problem ? t(`problems.${problem}`, LIMITS) : undefined;
  }

  const tooWeak = errors.password?.message === t('problems.passwordWeak') && (
    <>
      <strong className="block">{t('problems.passwordWeak')}</strong> {t('problems.passwordWeakText')}
    </>
  );

  return (
    <>
      <FormField
        name="password"
        type="password"
        autoComplete="new-password"
        label={label}
        hint={t('fields.passwordHint', LIMITS)}
        error={tooWeak}
        rules={{ validate, deps: isSubmitted ? ['confirmation'] : undefined }}
      />
      <FormField
        name="confirmation"
        type="password"
        autoComplete="new-password"
        label={t('fields.confirmation')}
        rules={{ validate: (typed, { password }) => typed === password || t('problems.passwordMismatch') }}
      />
    </>
  );
}
