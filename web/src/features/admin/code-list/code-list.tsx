import { fetchCodeList } from '@sparven/shared/client/admin/code-list';
import { useState, type ReactNode } from 'react';
import { Empty } from '../../../components/load-states.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatNumber } from '../../../lib/format.ts';
import { LeaveGuard } from '../editing/leave-guard.tsx';
import { useChoice, useSearchText } from '../listing/address-state.ts';
import { Filters } from '../listing/filters.tsx';
import { Loaded } from '../listing/loaded.tsx';
import { useAdminQuery } from '../listing/use-admin-query.ts';
import { ListEditor } from './list-editor.tsx';
import { useTexts } from './texts.ts';
import type { ListDraft } from './use-list-saving.ts';

const SOURCES = ['approved', 'all'] as const;

/** 'Lista'. It follows the server until the admin types, and then stays on the list that they began from. */
export function CodeList(): ReactNode {
  const t = useTexts();
  const [sources, setSources] = useChoice('sources', SOURCES);
  const scope = { query: useSearchText(), allSources: sources === 'all' };
  const list = useAdminQuery(['code-list', scope], async () => ({ ...scope, ...(await fetchCodeList(tables, scope)) }));
  const [draft, setDraft] = useState<ListDraft>();
  const options = SOURCES.map((value) => ({ value, label: t(`sources.${value}`) }));

  return (
    <>
      <Filters
        search={t('search')}
        choice={{ value: sources, options, onChange: setSources }}
        disabled={Boolean(draft)}
      />
      <Loaded query={list}>
        {({ stores, ...rest }) => {
          const base = draft?.base ?? (stores && { ...rest, stores });
          if (!base) return <Empty message={t('tooMany', { amount: formatNumber(rest.total) })} />;
          return <ListEditor base={base} typed={draft?.text} onChange={setDraft} />;
        }}
      </Loaded>
      {draft && <LeaveGuard />}
    </>
  );
}
