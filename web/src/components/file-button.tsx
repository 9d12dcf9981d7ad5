import type { ChangeEvent, ReactNode } from 'react';
import { buttonClass } from './button.tsx';

interface FileButtonProps {
  id?: string;
  variant?: 'primary' | 'outline';
  accept: string;
  onChoose: (file: File) => unknown;
  children: ReactNode;
}

/** The browser's own file field would speak the browser's language and not the page's. */
export function FileButton({ variant, onChoose, children, ...input }: FileButtonProps): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    // So that the same file can be chosen again once it is corrected.
    target.value = '';
    if (file) onChoose(file);
  }
  const className = 'outline-focus relative outline-offset-2 has-focus-visible:outline-3';
  return (
    <label className={buttonClass({ variant, size: 'sm', className })}>
      {children}
      <input type="file" className="sr-only" onChange={choose} {...input} />
    </label>
  );
}
