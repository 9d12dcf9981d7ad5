import { findCodeFields } from './code-field.ts';
import { readPage } from './page.ts';
import { selectorOf } from './selector.ts';
import { findTotal } from './total.ts';

export interface Inspection {
  codeField: string | null;
  total: number | null;
}

/** What the `inspect` command prints about a saved page. */
export function inspect(document: Document): Inspection {
  const page = readPage(document);
  const [field] = findCodeFields(page);
  const total = findTotal(page) ?? findTotal(readPage(document, {}, { withHidden: true }));
  return { codeField: field ? selectorOf(field) : null, total: total?.value.amount.minor ?? null };
}
