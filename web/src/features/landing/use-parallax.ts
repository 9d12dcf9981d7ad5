import { useEffect, useRef, type RefObject } from 'react';

/** Keeps `--scrolled` on the element at the window's scroll distance, up to the element's own depth in the page. */
export function useParallax<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    const follow = (): void =>
      ref.current?.style.setProperty('--scrolled', `${Math.min(scrollY, ref.current.offsetHeight)}px`);
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, []);
  return ref;
}
