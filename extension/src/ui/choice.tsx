import { useId, type ReactElement } from 'react';

interface ChoiceProps<Value> {
  legend: string;
  hideLegend?: boolean;
  options: { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one segmented control. */
export function Choice<Value extends string>({
  legend,
  hideLegend,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLegend ? 'sr-only' : 'mb-1.5 text-sm font-semibold'}>{legend}</legend>
      <div className="border-line bg-sunken flex gap-1 rounded-md border p-0.75">
        {options.map((option) => (
          <label
            key={option.value}
            lang={option.lang}
            className="text-muted outline-focus has-checked:border-line-strong has-checked:bg-surface has-checked:text-ink relative flex-1 rounded-sm border border-transparent px-3 py-1 text-center text-sm has-checked:font-semibold has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
