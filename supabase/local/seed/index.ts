import type { Backend } from '../backend.ts';

export interface Account {
  email: string;
  password: string;
}

export interface Seeded {
  accounts: Record<string, Account>;
}

/** Sample data for one machine, never for a hosted project. It runs at every start, so each step must be repeatable. */
export async function seedLocalData(_backend: Backend): Promise<Seeded> {
  return { accounts: {} };
}
