import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import type { PanelView } from '../run/view.ts';
import { TAG } from './host.ts';

const isPanel = (target: EventTarget | null): boolean => (target as Element | null)?.localName === TAG;
const nothingHasFocus = (): boolean => !document.activeElement || document.activeElement === document.body;

/**
 * Each new state takes the focus when nothing else has it. The result also takes it back from the code field, where
 * the run left it, unless the shopper has used the page since. Closing returns it to where it came from.
 */
export function useFocus(cardRef: RefObject<HTMLElement | null>, state: PanelView['state']): void {
  const lastUsedPanel = useRef(false);

  useLayoutEffect(() => {
    const card = cardRef.current;
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    let cameFrom: HTMLElement | null = null;

    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(
        type,
        (event) => void (event.isTrusted && (lastUsedPanel.current = isPanel(event.target))),
        options,
      );
    }
    // Typing in a frame, such as a card form, sends no events here.
    window.addEventListener('blur', () => (lastUsedPanel.current = false), { signal: listening.signal });
    card?.addEventListener(
      'focusin',
      ({ relatedTarget }) => {
        if (relatedTarget && !card.contains(relatedTarget as Node)) cameFrom ??= relatedTarget as HTMLElement;
      },
      options,
    );

    return () => {
      listening.abort();
      if (isPanel(document.activeElement)) cameFrom?.focus({ preventScroll: true });
    };
  }, [cardRef]);

  useEffect(() => {
    const isOurs = isPanel(document.activeElement) || (state === 'done' && lastUsedPanel.current);
    if (isOurs || nothingHasFocus()) cardRef.current?.focus({ preventScroll: true });
  }, [cardRef, state]);
}
