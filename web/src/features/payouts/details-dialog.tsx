import type { PayoutDetails } from '@sparven/shared/client/earnings';
import * as rules from '@sparven/shared/domain/payouts';
import type { ComponentProps, ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ConfirmDialog } from '../../components/confirm-dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Select } from '../../components/select.tsx';
import { useTexts } from './texts.ts';

interface DetailsDialogProps {
  details: PayoutDetails | null;
  busy: boolean;
  onSave: (details: PayoutDetails) => void;
  onClose: () => void;
}

const METHODS = ['swish', 'bank'] as const;

/** Each gives the value as it is stored, and nothing for one that is wrong. */
const READERS = {
  holder: (typed: string) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  phone: rules.toSwishNumber,
  clearing: rules.toClearingNumber,
  number: rules.toAccountNumber,
};

type Typed = { method: rules.PayoutMethod } & Record<keyof typeof READERS, string>;

function toTyped(details: PayoutDetails | null): Typed {
  const { method = 'swish', holder = '', account = '' } = details ?? {};
  const [clearing = '', number = ''] = method === 'bank' ? account.split('-') : [];
  return { method, holder, phone: method === 'swish' ? account : '', clearing, number };
}

function toDetails({ method, holder, phone, clearing, number }: Typed): PayoutDetails {
  const parts = method === 'swish' ? [READERS.phone(phone)] : [READERS.clearing(clearing), READERS.number(number)];
  return { method, holder: READERS.holder(holder), account: parts.join('-') };
}

export default function DetailsDialog({ details, busy, onSave, onClose }: DetailsDialogProps): ReactNode {
  const t = useTexts();
  const { register, handleSubmit, control, formState } = useForm({
    defaultValues: toTyped(details),
    shouldUnregister: true,
  });
  const method = useWatch({ control, name: 'method' });

  const field = (name: keyof typeof READERS, look: Partial<ComponentProps<typeof Field>>): ReactNode => (
    <Field
      key={name}
      required
      label={t(`details.${name}`)}
      error={formState.errors[name]?.message}
      {...look}
      {...register(name, { validate: (typed) => Boolean(READERS[name](typed)) || t(`details.problems.${name}`) })}
    />
  );

  return (
    <ConfirmDialog
      title={t('details.title')}
      description={t('details.description')}
      confirmLabel={t('details.save')}
      busy={busy}
      onConfirm={handleSubmit((typed) => onSave(toDetails(typed)))}
      onClose={onClose}
    >
      <Select
        label={t('details.method')}
        options={METHODS.map((value) => ({ value, label: t(`methods.${value}`) }))}
        {...register('method')}
      />
      {field('holder', { autoComplete: 'name', maxLength: rules.MAX_HOLDER_LENGTH })}
      {method === 'swish'
        ? field('phone', { type: 'tel', autoComplete: 'tel' })
        : (['clearing', 'number'] as const).map((name) => field(name, { inputMode: 'numeric', autoComplete: 'off' }))}
    </ConfirmDialog>
  );
}
