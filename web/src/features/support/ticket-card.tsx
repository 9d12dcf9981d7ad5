import type { Ticket } from '@sparven/shared/client/support';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Age } from '../../components/age.tsx';

interface TicketCardProps {
  ticket: Ticket;
  /** What the ticket's owner is called. */
  author: string;
  marks: ReactNode;
  isOpenAtFirst: boolean;
  /** The form under the messages. */
  children: ReactNode;
}

export function TicketCard({ ticket, author, marks, isOpenAtFirst, children }: TicketCardProps): ReactNode {
  return (
    <details open={isOpenAtFirst} className="card group">
      <summary className="flex cursor-pointer items-center gap-3 rounded-2xl p-5">
        <span className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-1">
          <span className="mr-auto min-w-0 font-semibold wrap-anywhere">{ticket.subject}</span> {marks}
        </span>
        <ChevronDown className="text-muted size-5 shrink-0 group-open:rotate-180" />
      </summary>
      <div className="px-5 pb-5">
        <ol className="mb-5 grid grid-cols-1 gap-3">
          {ticket.messages.map(({ id, isReply, body, at }) => (
            <li key={id} className={clsx('rounded-xl p-4', isReply ? 'bg-brand-soft ml-6' : 'bg-sunken mr-6')}>
              <p className="text-muted text-sm">
                <span className="font-semibold">{isReply ? PRODUCT.name : author}</span> · <Age at={at} />
              </p>
              <p className="mt-1 wrap-anywhere whitespace-pre-wrap">{body}</p>
            </li>
          ))}
        </ol>
        {children}
      </div>
    </details>
  );
}
