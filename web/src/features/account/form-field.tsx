import type { ComponentProps, ReactNode } from 'react';
import { useController, type UseControllerProps } from 'react-hook-form';
import { Field } from '../../components/field.tsx';

interface FormFieldProps extends ComponentProps<typeof Field> {
  name: string;
  rules?: UseControllerProps['rules'];
}

/** A required field of the enclosing AccountForm. */
export function FormField({ name, rules, error, ...props }: FormFieldProps): ReactNode {
  const { field, fieldState } = useController({ name, defaultValue: '', rules: { required: true, ...rules } });
  return <Field required {...props} {...field} error={error || fieldState.error?.message || fieldState.invalid} />;
}
