import { useState, type ReactNode } from 'react';
import { formatDate } from '../lib/format.ts';
import { useLanguage } from '../lib/language.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const JUST_NOW = { sv: 'nyss', en: 'just now' };

/** How long ago something was, such as '3 hours ago'. */
export function Age({ at }: { at: string }): ReactNode {
  const language = useLanguage((state) => state.language);
  const [now] = useState(Date.now);
  const elapsed = now - Date.parse(at);
  const [unit, length] = UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  const words = unit
    ? new Intl.RelativeTimeFormat(language).format(-Math.floor(elapsed / length), unit)
    : JUST_NOW[language];
  return (
    <time dateTime={at} title={formatDate(at)}>
      {words}
    </time>
  );
}
