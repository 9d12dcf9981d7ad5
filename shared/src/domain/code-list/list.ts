// 'Lista': codes as text that an admin edits.
//
//   [example.se] Example
//   HÖST20 | 20 % | Jackor och skor | 2099-03-31 | premium
import type { PaidPlanId } from '../plans.ts';

export type ListedCode = {
  code: string;
  discount: string | null;
  description: string | null;
  /** The last valid day, as an ISO date. */
  expiresOn: string | null;
  /** Null for a code that everyone gets. */
  plan: PaidPlanId | null;
};

export interface ListedStore<Code = ListedCode> {
  name: string;
  /** The first one heads the store. */
  domains: string[];
  codes: Code[];
}

export type SavedStore = ListedStore<ListedCode & { id: number }>;

export type ListEntry = ListedCode & { domain: string; store: string };

const escaped = (text: string | null): string => (text ?? '').replace(/[\\|]|^\[/g, '\\$&').replace(/\s+/g, ' ');

function codeLine({ code, discount, description, expiresOn, plan }: ListedCode): string {
  const fields = [code, discount, description, expiresOn, plan].map(escaped);
  return fields
    .slice(0, fields.findLastIndex(Boolean) + 1)
    .join(' | ')
    .replaceAll('  ', ' ');
}

export function writeList(stores: readonly ListedStore[]): string {
  return stores
    .map(({ name, domains, codes }) =>
      [`[${domains[0]}] ${name.replace(/\s+/g, ' ')}`, ...codes.map(codeLine), ''].join('\n'),
    )
    .join('\n');
}
