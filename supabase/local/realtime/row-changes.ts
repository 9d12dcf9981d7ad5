import type { Lite } from '../lite.ts';
import type { Subscription } from './connection.ts';

export interface RowChange {
  table: string;
  type: 'INSERT' | 'UPDATE' | 'DELETE';
  id: string | number;
}

/** Reads the row as the subscriber, so that row security decides. A Realtime filter is written as a REST one. */
async function readAs(lite: Lite, subscriber: Subscription, { table, id }: RowChange, filter = ''): Promise<unknown> {
  const headers = { apikey: subscriber.apiKey, authorization: `Bearer ${subscriber.accessToken}` };
  const reply = await lite.fetch(new Request(`http://127.0.0.1/rest/v1/${table}?id=eq.${id}&${filter}`, { headers }));
  return reply.ok ? ((await reply.json()) as unknown[])[0] : undefined;
}

/** As when hosted, a deletion goes to every subscriber, with nothing but the row's id. */
export async function deliverRowChange(lite: Lite, subscriber: Subscription, change: RowChange): Promise<void> {
  const { table, type, id } = change;
  for (const wanted of subscriber.bindings) {
    if (!['*', type].includes(wanted.event) || !['*', table].includes(wanted.table ?? '*')) continue;
    const record = type === 'DELETE' ? {} : await readAs(lite, subscriber, change, wanted.filter);
    if (!record) continue;
    const data = { schema: 'public', table, type, columns: [], errors: null, record, old_record: { id } };
    subscriber.push('postgres_changes', {
      ids: [wanted.id],
      data: { ...data, commit_timestamp: new Date().toISOString() },
    });
  }
}
