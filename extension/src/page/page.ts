import type { StoreHint } from '@sparven/shared/domain/hint';
import { cellsOf, type Cell } from './cells.ts';
import { PageText } from './page-text.ts';

/** The page at one moment. Everything else in this folder reads facts from it. */
export interface Page {
  document: Document;
  text: PageText;
  cells: Cell[];
  hint: StoreHint;
}

export function readPage(document: Document, hint: StoreHint = {}, { withHidden = false } = {}): Page {
  const text = new PageText(document.body, { withHidden });
  return { document, text, cells: cellsOf(text), hint };
}
