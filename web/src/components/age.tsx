import { useState, type ReactNode } from 'react';
import { formatDate } from '../lib/format.ts';
import { useLanguage } from '../lib/language.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** How long ago something was, such as '3 hours ago'. */
export function Age({ at }: { at: string }): ReactNode {
  const language = useLanguage((state) => state.language);
  const [now] = useState(Date.now);
  const elapsed = now - Date.parse(at);
  const [unit, length] = UNITS.find(([, ms]) => elapsed >= ms) ?? ['second', Infinity];
  const words = new Intl.RelativeTimeFormat(language, { numeric: unit === 'second' ? 'auto' : 'always' });
  return (
    <time dateTime={at} title={formatDate(at)}>
      {words.format(-Math.floor(Math.abs(elapsed) / length), unit)}
    </time>
  );
}
