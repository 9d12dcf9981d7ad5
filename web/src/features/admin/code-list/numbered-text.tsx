import { useRef, type ComponentProps, type ReactNode } from 'react';

export function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = line * parseFloat(getComputedStyle(field).lineHeight) - field.clientHeight / 2;
}

/** A text field with line numbers. Lines never wrap, so that the numbers stay level with them. */
export function NumberedText({ value, ...textarea }: ComponentProps<'textarea'> & { value: string }): ReactNode {
  const gutter = useRef<HTMLDivElement>(null);
  const numbers = value.split('\n').map((_, index) => index + 1);
  return (
    <div className="border-line-strong bg-surface outline-focus flex h-112 overflow-hidden rounded-md border font-mono text-sm leading-6 outline-offset-2 has-focus-visible:outline-3">
      <div
        ref={gutter}
        aria-hidden
        className="bg-sunken text-muted min-w-10 shrink-0 overflow-hidden px-2.5 text-right whitespace-pre select-none"
      >
        <div className="pt-3 pb-12">{numbers.join('\n')}</div>
      </div>
      <textarea
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        className="text-ink placeholder:text-muted min-w-0 grow resize-none p-3 outline-none"
        onScroll={({ currentTarget }) => gutter.current?.scrollTo({ top: currentTarget.scrollTop })}
        value={value}
        {...textarea}
      />
    </div>
  );
}
