// Finds the field for discount codes by weighing its label, its attributes and the text around it.
import { attributeWords, ENTRY, isShown, lineage, queryAll, queryHint, spokenName, textIn } from './dom.ts';
import type { Page } from './page.ts';
import { fold, says, strip } from './vocabulary/index.ts';

const MIN_SCORE = 3;
const MAX_NEARBY_LENGTH = 220;
const MIN_CODE_LENGTH = 5;

type Meaning = 'code' | 'voucher' | 'discount' | 'any-code' | 'other' | 'never' | 'unknown' | 'nothing';

function meaningOf(folded: string): Meaning {
  if (!/[a-z]/.test(folded)) return 'nothing';
  // 'Gift voucher code' names no discount code, but 'gift card or discount code' does.
  const rest = strip(folded, 'giftCard', 'otherField');
  const namesCode =
    says(rest, 'code') || (says(rest, 'discount') && says(rest, 'anyCode') && !says(folded, 'otherCode'));
  if (says(folded, 'otherField')) return 'never';
  if (namesCode) return 'code';
  if (says(folded, 'giftCard', 'otherCode')) return 'other';
  if (says(rest, 'voucher')) return 'voucher';
  if (says(rest, 'discount')) return 'discount';
  return says(rest, 'anyCode') ? 'any-code' : 'unknown';
}

function labelOf(field: HTMLInputElement): string {
  const host = (field.getRootNode() as ShadowRoot).host;
  const labels = [...(field.labels ?? [])].map((label) => textIn(label));
  return fold([...labels, spokenName(field), field.placeholder, host?.getAttribute('label')].join(' '));
}

/** The ancestors that hold this field and no other. */
export function ownContainers(field: Element): Element[] {
  const containers: Element[] = [];
  for (const each of lineage(field, 9).slice(1)) {
    if (queryAll(each, ENTRY).some((other) => other !== field && (isShown(other) || !isShown(field)))) break;
    containers.push(each);
  }
  return containers;
}

/** What the closest text that says anything says. */
function nearbyMeaning(field: Element, containers: Element[], label: Meaning): Meaning {
  const inside = containers.map((container) => textIn(container)).filter((text) => text.length <= MAX_NEARBY_LENGTH);
  const heading = (containers[inside.length - 1] ?? field).previousElementSibling;
  const before = heading && !heading.matches(ENTRY) && !heading.querySelector(ENTRY) ? textIn(heading) : '';
  const meanings = [...inside, before.length <= MAX_NEARBY_LENGTH / 2 ? before : ''].map((text) =>
    meaningOf(fold(text)),
  );
  return (
    meanings.find((meaning) => ['code', 'voucher', 'other', 'never'].includes(meaning)) ??
    meanings.find((meaning) => meaning === 'discount' && label !== 'discount') ??
    'nothing'
  );
}

const BY_LABEL: Partial<Record<Meaning, number>> = { code: 5, voucher: 3, discount: 2, 'any-code': 1, unknown: -1.5 };
const BY_ATTRIBUTES: Partial<Record<Meaning, number>> = {
  code: 3,
  voucher: 2,
  discount: 2,
  'any-code': 0.5,
  other: -1,
  never: -1,
};
const BY_NEARBY: Partial<Record<Meaning, number>> = { code: 3, voucher: 2, discount: 1.5, other: -1, never: -0.5 };

/** Null when the field is plainly for something else. */
function scoreOf(field: HTMLInputElement): number | null {
  const label = meaningOf(labelOf(field));
  if (label === 'never' || label === 'other') return null;
  const attributes = meaningOf(attributeWords(field));
  if (label !== 'code' && (attributes === 'never' || attributes === 'other')) return null;
  const containers = ownContainers(field);
  const nearby = nearbyMeaning(field, containers, label);
  if (label !== 'code' && (nearby === 'never' || nearby === 'other')) return null;
  const named = containers
    .slice(0, 5)
    .some((container) => says(attributeWords(container), 'code', 'voucher', 'discount'));
  return (BY_LABEL[label] ?? 0) + (BY_ATTRIBUTES[attributes] ?? 0) + (BY_NEARBY[nearby] ?? 0) + (named ? 1 : 0);
}

function takesCodes(field: Element): field is HTMLInputElement {
  if (!(field instanceof HTMLInputElement) || !['text', 'search'].includes(field.type)) return false;
  const isPersonal = /^(?:cc-|postal|one-time|email|tel|address|street|given|family|name|organization|username)/.test(
    field.autocomplete.split(' ').at(-1) ?? '',
  );
  return !isPersonal && (field.maxLength < 0 || field.maxLength >= MIN_CODE_LENGTH);
}

/** The page's code fields, best first. A shown field goes before a hidden one that is about as likely. */
export function findCodeFields({ document, hint }: Pick<Page, 'document' | 'hint'>): HTMLInputElement[] {
  const hinted = queryHint(document, hint.field);
  return queryAll(document, 'input')
    .filter(takesCodes)
    .flatMap((field) => {
      const score = scoreOf(field);
      if (score === null || (score < MIN_SCORE && !hinted.includes(field))) return [];
      return [{ field, rank: (hinted.includes(field) ? 100 : Math.min(score, 8)) + (isShown(field) ? 3 : 0) }];
    })
    .sort((a, b) => b.rank - a.rank)
    .map(({ field }) => field);
}
