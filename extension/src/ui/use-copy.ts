import { useEffect, useState, type MouseEvent } from 'react';
import { copyText } from './copy-text.ts';

const CONFIRMATION_TIME = 2000;

type CopyOutcome = 'copied' | 'copyFailed' | null;

export function useCopy(text: string): [CopyOutcome, (click: MouseEvent<HTMLElement>) => void] {
  const [outcome, setOutcome] = useState<CopyOutcome>(null);
  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [outcome]);
  return [
    outcome,
    (click) => void copyText(text, click.currentTarget).then((ok) => setOutcome(ok ? 'copied' : 'copyFailed')),
  ];
}
