import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/field.tsx';
import { Select } from '../../../components/select.tsx';
import { useAdminTexts } from '../texts.ts';
import { MAX_QUERY_LENGTH, useParameter } from './address-state.ts';

interface FiltersProps {
  /** Says what the search looks in. */
  search: string;
  choice?: { value: string; options: { value: string; label: string }[]; onChange: (value: string) => void };
  disabled?: boolean;
}

export function Filters({ search, choice, disabled }: FiltersProps): ReactNode {
  const t = useAdminTexts();
  const [query, setQuery] = useParameter('q');
  // The address follows a keystroke too late for the field to show it.
  const [typing, setTyping] = useState<string>();
  return (
    <search className="mb-4 flex flex-wrap items-end gap-3 **:disabled:opacity-50">
      <Field
        type="search"
        label={search}
        className="grow-3 basis-56"
        maxLength={MAX_QUERY_LENGTH}
        disabled={disabled}
        value={typing ?? query}
        onChange={({ target }) => {
          setTyping(target.value);
          setQuery(target.value);
        }}
        onBlur={() => setTyping(undefined)}
      />
      {choice && (
        <Select
          {...choice}
          label={t('list.show')}
          className="grow basis-48"
          disabled={disabled}
          onChange={({ target }) => choice.onChange(target.value)}
        />
      )}
    </search>
  );
}
