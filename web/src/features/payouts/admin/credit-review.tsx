import type { CreditStatus } from '@sparven/shared/client/earnings';
import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/field.tsx';
import { Select } from '../../../components/select.tsx';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { CreditTable } from './credit-table.tsx';
import { useAdminTexts } from './texts.ts';

const STATUSES = ['pending', 'approved', 'rejected'] as const;

export function CreditReview(): ReactNode {
  const t = useAdminTexts();
  const [typed, setTyped] = useState('');
  const [status, setStatus] = useState<CreditStatus>('pending');
  const query = useDebounced(typed.trim());
  return (
    <section aria-label={t('credits.title')} className="mt-10">
      <h3 className="font-display text-2xl">{t('credits.title')}</h3>
      <div className="my-4 flex flex-wrap gap-3">
        <Select
          label={t('show')}
          className="w-full sm:w-48"
          options={STATUSES.map((value) => ({ value, label: t(`credits.statuses.${value}`) }))}
          value={status}
          onChange={({ target }) => setStatus(target.value as CreditStatus)}
        />
        <Field
          type="search"
          label={t('credits.search')}
          className="w-full sm:w-80"
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <CreditTable query={query} status={status} />
    </section>
  );
}
