import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, type Page, type Search } from './call.ts';

export interface LogEntry {
  id: number;
  /** Such as 'submission.approve'. */
  action: string;
  subject: string | null;
  details: Record<string, string | number | string[] | object> | null;
  /** Null when the account is gone, or the secret key was used. */
  admin: string | null;
  createdAt: string;
}

export function fetchLog(client: TableClient, search: Search): Promise<Page<LogEntry>> {
  return callAdmin(client, 'admin_log', searchOf(search));
}
