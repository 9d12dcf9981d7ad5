import { Fragment, startTransition, useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { isSplashDue } from './splash.tsx';

/**
 * Behind the splash the sections are added one a frame, since laying all out at once blocks a slow phone.
 * With an anchor to scroll to, or a position to restore, they all come at once.
 */
export function OneByOne({ children }: { children: ReactNode[] }): ReactNode {
  const { hash } = useLocation();
  const [count, setCount] = useState(() => (isSplashDue() ? 0 : Infinity));
  const isWhole = hash !== '' || count >= children.length;

  useEffect(() => {
    if (isWhole) return;
    const frame = requestAnimationFrame(() => startTransition(() => setCount(count + 1)));
    return () => cancelAnimationFrame(frame);
  }, [count, isWhole]);

  return (
    <>
      {children.map((child, index) => (isWhole || index < count) && <Fragment key={index}>{child}</Fragment>)}
      {!isWhole && <div className="h-dvh" />}
    </>
  );
}
