import { MAX_SELECTOR_LENGTH } from '@sparven/shared/domain/hint-schema';
import { useState, type ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { Checkbox } from '../../../components/checkbox.tsx';
import { TextField } from '../editing/text-field.tsx';
import { SELECTORS, type HintValues } from './hint-values.ts';
import { useTexts } from './texts.ts';

function isSelector(text: string): boolean {
  try {
    document.createDocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

export function HintFields(): ReactNode {
  const t = useTexts();
  const { register, getValues } = useFormContext<{ hint: HintValues }>();
  const { errors } = useFormState<{ hint: HintValues }>();
  const [open, setOpen] = useState(() => SELECTORS.some((name) => getValues(`hint.${name}`)));
  return (
    <>
      <Checkbox label={t('hint.off')} hint={t('hint.offHint')} {...register('hint.off')} />
      <details
        open={open || Boolean(errors.hint)}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        className="border-line rounded-lg border px-4 py-3"
      >
        <summary className="cursor-pointer font-semibold">{t('hint.title')}</summary>
        <p className="text-muted mt-2 text-sm">{t('hint.about')}</p>
        <div className="mt-3 grid grid-cols-1 gap-3 sm:grid-cols-2">
          {SELECTORS.map((name) => (
            <TextField
              key={name}
              name={`hint.${name}`}
              label={t(`hint.${name}`)}
              max={MAX_SELECTOR_LENGTH}
              optional
              check={(text) => (isSelector(text) ? undefined : t('hint.invalid'))}
            />
          ))}
        </div>
      </details>
    </>
  );
}
