import { toStoreDomain } from '@sparven/shared/domain/site';
import { SUBMISSION_LENGTHS } from '@sparven/shared/domain/submissions';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { StoreField } from '../../../components/store-field.tsx';
import { TextField } from '../editing/text-field.tsx';
import { useAdminTexts } from '../texts.ts';
import { useTexts } from './texts.ts';

type Place = Record<'name' | 'domain', string>;

/** Which store a code belongs to: one in the catalogue, or a new one. */
export function PlaceFields(): ReactNode {
  const t = useTexts();
  const admin = useAdminTexts();
  const { setValue } = useFormContext<Place>();
  const max = SUBMISSION_LENGTHS.store;
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController<Place>({
    name: 'name',
    rules: { maxLength: { value: max, message: admin('problems.tooLong', { max }) } },
  });
  return (
    <>
      <StoreField
        label={t('store')}
        error={fieldState.error?.message}
        ref={ref}
        value={value}
        onType={onChange}
        onPick={({ name, domain }) => {
          onChange(name);
          setValue('domain', domain, { shouldValidate: true, shouldDirty: true });
        }}
      />
      <TextField
        name="domain"
        label={t('ask.place.field')}
        hint={t('ask.place.hint')}
        check={(text) => (toStoreDomain(text) ? undefined : admin('problems.domain', { text }))}
      />
    </>
  );
}
