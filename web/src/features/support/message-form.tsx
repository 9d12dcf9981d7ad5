import { MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from '@sparven/shared/client/support';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/field.tsx';
import { Textarea } from '../../components/textarea.tsx';
import { formatNumber } from '../../lib/format.ts';
import { useTexts } from './texts.ts';

export interface Draft {
  subject: string;
  body: string;
}

interface MessageFormProps {
  hasSubject?: boolean;
  label: string;
  sendLabel: string;
  /** Returns whether it was sent. If not, the text stays. */
  onSend: (draft: Draft) => Promise<boolean>;
  /** Further buttons. */
  children?: ReactNode;
}

export function MessageForm({ hasSubject, label, sendLabel, onSend, children }: MessageFormProps): ReactNode {
  const t = useTexts();
  const { register, handleSubmit, reset, formState } = useForm<Draft>({ defaultValues: { subject: '', body: '' } });
  const limit = (max: number): string => t('limit', { max: formatNumber(max) });
  const upTo = (max: number) => (text: string) =>
    text.trim() === '' ? t('problems.required') : text.trim().length <= max || limit(max);
  const submit = handleSubmit(async (draft) => (await onSend(draft)) && reset());
  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
      {hasSubject && (
        <Field
          label={t('form.subject')}
          hint={limit(MAX_SUBJECT_LENGTH)}
          error={formState.errors.subject?.message}
          {...register('subject', { validate: upTo(MAX_SUBJECT_LENGTH) })}
        />
      )}
      <Textarea
        label={label}
        rows={hasSubject ? 7 : 3}
        hint={limit(MAX_MESSAGE_LENGTH)}
        error={formState.errors.body?.message}
        {...register('body', { validate: upTo(MAX_MESSAGE_LENGTH) })}
      />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" disabled={formState.isSubmitting}>
          {sendLabel}
        </Button>
        {children}
      </div>
    </form>
  );
}
