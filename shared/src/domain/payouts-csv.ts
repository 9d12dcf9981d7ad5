import Papa from 'papaparse';
import { guarded } from './code-import/formula-guard.ts';
import type { PayoutMethod } from './payouts.ts';

export interface Transfer {
  id: number;
  amountOre: number;
  method: PayoutMethod;
  holder: string;
  account: string;
}

/** For Swedish Excel: semicolons, decimal commas and a byte order mark. No cell can become a formula. */
export function payoutsCsv(transfers: readonly Transfer[]): string {
  const rows = transfers.map(({ id, amountOre, method, holder, account }) => [
    id,
    method,
    guarded(holder.trim()),
    // With a dash a spreadsheet keeps the number's first zero.
    method === 'swish' ? `${account.slice(0, 3)}-${account.slice(3)}` : account,
    (amountOre / 100).toFixed(2).replace('.', ','),
  ]);
  return `\ufeff${Papa.unparse([['Payout', 'Method', 'Recipient', 'Account', 'Amount SEK'], ...rows], { delimiter: ';' })}\r\n`;
}
