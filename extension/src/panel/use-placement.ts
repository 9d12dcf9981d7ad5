import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Box } from '../run/view.ts';
import { MARGIN, place, type Placement } from './placement.ts';

/** Places the card inside its parent, which fills the viewport, after every render and before anything is painted. */
export function usePlacement(cardRef: RefObject<HTMLElement | null>, keepClear: Box[]): void {
  const previous = useRef<Placement>(undefined);

  useLayoutEffect(() => {
    const card = cardRef.current;
    const stage = card?.parentElement;
    const body = card?.querySelector('[data-part="body"]');
    if (!card || !stage || !body) return;

    const update = (): void => {
      const unshrunk = {
        width: card.offsetWidth,
        height: card.scrollHeight + body.scrollHeight - body.clientHeight + 2 * card.clientTop,
      };
      const viewport = { width: stage.clientWidth, height: stage.clientHeight };
      const { side, edge, offset, maxHeight } = (previous.current = place(
        unshrunk,
        viewport,
        keepClear,
        previous.current,
      ));
      Object.assign(card.style, {
        inset: 'auto',
        [side]: `${MARGIN}px`,
        [edge]: `${offset}px`,
        maxHeight: `${maxHeight}px`,
      });
    };
    update();

    window.addEventListener('resize', update);
    card.addEventListener('toggle', update, true);
    return () => {
      window.removeEventListener('resize', update);
      card.removeEventListener('toggle', update, true);
    };
  });
}
