import type { PlanId } from '../../domain/plans.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, type Page, type Search } from './call.ts';

export interface Account {
  id: string;
  username: string;
  fullName: string | null;
  email: string;
  plan: PlanId;
  createdAt: string;
  isConfirmed: boolean;
  isSuspended: boolean;
  isAdmin: boolean;
}

export type AccountFilter = 'all' | 'admins' | 'suspended';

export function fetchAccounts(client: TableClient, search: Search & { filter: AccountFilter }): Promise<Page<Account>> {
  return callAdmin(client, 'admin_users', { ...searchOf(search), _filter: search.filter });
}

export function renameUser(
  client: TableClient,
  seen: Pick<Account, 'id' | 'username'>,
  username: string,
): Promise<void> {
  return callAdmin(client, 'admin_rename_user', { _user_id: seen.id, _from: seen.username, _to: username });
}

export function setSuspended(client: TableClient, userId: string, suspended: boolean): Promise<void> {
  return callAdmin(client, 'admin_suspend_user', { _user_id: userId, _suspended: suspended });
}

export function setAdmin(client: TableClient, userId: string, isAdmin: boolean): Promise<void> {
  return callAdmin(client, 'admin_set_admin', { _user_id: userId, _is_admin: isAdmin });
}
