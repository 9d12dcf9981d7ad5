import type { CatalogStore } from '@sparven/shared/domain/catalog';

/** 'Åhléns & Co' and 'ahlens co' are the same search. */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function searchTextOf({ name, domains }: CatalogStore): string {
  return [name, ...domains].map(fold).join(' | ');
}

/** Lower is better: the whole name, its start, the start of a word, anywhere. Undefined when it does not match. */
export function rankMatch(searchText: string, foldedQuery: string): number | undefined {
  if (!searchText.includes(foldedQuery)) return undefined;
  if (searchText.startsWith(`${foldedQuery} |`)) return 0;
  if (searchText.startsWith(foldedQuery)) return 1;
  return searchText.includes(` ${foldedQuery}`) ? 2 : 3;
}
