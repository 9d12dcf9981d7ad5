import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Field } from '../../../components/field.tsx';
import { Textarea } from '../../../components/textarea.tsx';
import { useAdminTexts } from '../texts.ts';

const MAX_ADDRESS_LENGTH = 2000;
/** The database has the same rule, in `is_web_address`. */
const WEB_ADDRESS = /^https?:\/\/[^\s/]\S*$/;

interface TextFieldProps {
  name: string;
  label: string;
  hint?: string;
  /** In characters. Longer text is refused and not cut, so that a paste loses nothing. */
  max?: number;
  optional?: boolean;
  rows?: number;
  type?: 'url' | 'date';
  /** What is wrong with a text that is not empty, if anything. */
  check?: (text: string) => string | undefined;
}

/** A text in the surrounding FormDialog. */
export function TextField({
  name,
  max = MAX_ADDRESS_LENGTH,
  optional,
  rows,
  type,
  check,
  ...labelling
}: TextFieldProps): ReactNode {
  const t = useAdminTexts();

  function validate(typed: string): string | undefined {
    const text = typed.trim();
    if (text === '') return optional ? undefined : t('problems.required');
    if (text.length > max) return t('problems.tooLong', { max });
    if (type === 'url' && !WEB_ADDRESS.test(text)) return t('problems.webAddress');
    return check?.(text);
  }

  const { field, fieldState } = useController<Record<string, string>>({ name, rules: { validate } });
  const control = { ...field, ...labelling, error: fieldState.error?.message, autoComplete: 'off' };
  return rows ? <Textarea rows={rows} {...control} /> : <Field type={type} {...control} />;
}
