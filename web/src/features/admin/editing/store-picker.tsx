import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { StoreField } from '../../../components/store-field.tsx';
import { useAdminTexts } from '../texts.ts';

/** The id is null until a suggestion is picked. */
export interface PickedStore {
  id: number | null;
  name: string;
}

/** The value `store` of the surrounding FormDialog: one of the catalogue's stores. */
export function StorePicker({
  optional,
  ...labelling
}: {
  label: string;
  hint?: string;
  optional?: boolean;
}): ReactNode {
  const t = useAdminTexts();
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController<{ store: PickedStore }, 'store'>({
    name: 'store',
    rules: { validate: ({ id, name }) => id !== null || (optional && name.trim() === '') || t('problems.pickStore') },
  });
  return (
    <StoreField
      {...labelling}
      ref={ref}
      error={fieldState.error?.message}
      value={value.name}
      onType={(name) => onChange({ id: null, name })}
      onPick={({ id, name }) => onChange({ id, name })}
    />
  );
}
