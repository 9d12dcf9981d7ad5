import type { Problem } from '@sparven/shared/domain/code-import/problem';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/language.ts';
import { useAdminTexts } from '../texts.ts';

const MAX_SHOWN = 20;

interface ProblemListProps {
  title: string;
  problems: readonly Problem[];
  place: (row: number) => ReactNode;
}

/** Why a file or a list was refused, row by row. */
export function ProblemList({ title, problems, place }: ProblemListProps): ReactNode {
  const t = useAdminTexts();
  const { language } = useLanguage();
  return (
    <div role="alert" className="bg-danger-soft rounded-xl p-4 text-sm">
      <p className="text-danger font-semibold">{title}</p>
      <ul className="mt-2 grid grid-cols-1 gap-1.5">
        {problems.slice(0, MAX_SHOWN).map(({ row, message }, index) => (
          <li key={index}>
            {row !== undefined && <span className="font-semibold">{place(row)}: </span>}
            {message[language]}
          </li>
        ))}
        {problems.length > MAX_SHOWN && (
          <li>{t('list.more', { amount: formatNumber(problems.length - MAX_SHOWN) })}</li>
        )}
      </ul>
    </div>
  );
}
