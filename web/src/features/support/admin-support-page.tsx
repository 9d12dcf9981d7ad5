import { fetchTicketQueue, TICKET_STATUSES, type Ticket } from '@sparven/shared/client/support';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { LoadedList } from '../../components/loaded-list.tsx';
import { Pager } from '../../components/pager.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/select.tsx';
import { tables } from '../../lib/backend.ts';
import { useUserId } from '../../lib/use-user-id.ts';
import { QueuedTicket } from './queued-ticket.tsx';
import { useTexts } from './texts.ts';

const PAGE_SIZE = 25;

export default function AdminSupportPage(): ReactNode {
  const t = useTexts();
  const [{ status, page }, setView] = useState<{ status: Ticket['status']; page: number }>({
    status: 'waiting',
    page: 1,
  });
  const { data, isError, refetch } = useQuery({
    queryKey: ['ticket-queue', useUserId(), status, page],
    queryFn: () => fetchTicketQueue(tables, { status, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }),
    staleTime: 0,
  });
  if (page > 1 && data?.rows.length === 0) setView({ status, page: page - 1 });
  return (
    <Section title={t('admin.title')} lead={t('admin.lead')}>
      <Select
        label={t('admin.show')}
        options={TICKET_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
        value={status}
        onChange={({ target }) => setView({ status: target.value as Ticket['status'], page: 1 })}
        className="mb-5 max-w-60"
      />
      <LoadedList
        query={{ data: data?.rows, isError, refetch }}
        texts={{ empty: t('admin.empty'), failed: t('own.failed') }}
        skeletons={{ count: 3, className: 'h-16' }}
        className="grid gap-3"
      >
        {(ticket) => <QueuedTicket ticket={ticket} isFirst={ticket === data?.rows[0]} onChange={refetch} />}
      </LoadedList>
      <Pager
        page={page}
        pages={Math.ceil((data?.total ?? 0) / PAGE_SIZE)}
        onChange={(wanted) => setView({ status, page: wanted })}
      />
    </Section>
  );
}
