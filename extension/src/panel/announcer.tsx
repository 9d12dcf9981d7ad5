import { useEffect, useState, type ReactElement } from 'react';

/** Screen readers skip what a live region holds when it appears. The delay also drops steps too quick to hear. */
const DELAY = 250;

export function Announcer({ text }: { text: string }): ReactElement {
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), DELAY);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p role="status" className="sr-only">
      {spoken}
    </p>
  );
}
