import { useEffect } from 'react';
import { TAG } from './host.ts';

/** During a run the focus is often in the shop's code field, out of reach of the panel's own key handler. */
export function useEscapeInPage(isActive: boolean, onEscape: () => void): void {
  useEffect(() => {
    if (!isActive) return;
    const listener = ({ key, isTrusted, target }: KeyboardEvent): void => {
      if (key === 'Escape' && isTrusted && (target as Element).localName !== TAG) onEscape();
    };
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, [isActive, onEscape]);
}
