// Reads what the shop says about a code.
import { attributeWords, isShown, lineage, queryAll } from './dom.ts';
import type { Page } from './page.ts';
import { SUMMARY_LENGTH } from './total.ts';
import { fold, says } from './vocabulary/index.ts';

/** 'unclear' is a refusal that does not say why. */
export type Said = 'accepted' | 'rejected' | 'minimum-order' | 'not-combinable' | 'limited' | 'unclear';

export interface Reply {
  text: string;
  said: Said;
  element: Element;
}

export const NOTICE = `dialog, [role="alert"], [role="status"], [role="dialog"], [role="alertdialog"], [aria-live],
  [class*="toast" i], [class*="snackbar" i], [class*="notif" i]`;
const MAX_REPLY_LENGTH = 300;

export function verdictOf(text: string, code = ''): Said | undefined {
  // A code such as MINIMUM20 must not be read as a word.
  const folded = code
    ? fold(text).replaceAll(new RegExp(`(?<![a-z])${fold(code).replace(/\W/g, '\\$&')}(?![a-z])`, 'g'), ' ')
    : fold(text);
  if (says(folded, 'limited')) return 'limited';
  const isRefusal = says(folded, 'rejected', 'failed', 'negation');
  if (says(folded, 'conflict')) return 'not-combinable';
  if (says(folded, 'accepted') && !isRefusal) return 'accepted';
  if (says(folded, 'minimum')) return 'minimum-order';
  if (says(folded, 'rejected')) return 'rejected';
  return says(folded, 'failed') || says(folded, 'accepted') ? 'unclear' : undefined;
}

function looksLikeError(element: Element): boolean {
  if (/\b(?:error|invalid|danger|warning)\b/.test(lineage(element, 2).map(attributeWords).join(' '))) return true;
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return red > 140 && green < red / 2 && blue < red / 2;
}

/** Lines that could be an answer to `code`. Which of them are new is for the caller to know. */
export function findReplies({ document, text }: Page, code: string, field?: Element): Reply[] {
  const centre = field && text.spanOf(field)?.start;
  const notices = queryAll(document, NOTICE).flatMap((notice) => text.spanOf(notice) ?? []);
  return [...text.text.matchAll(/.+/g)].flatMap(({ 0: line, index }) => {
    if (line.length > MAX_REPLY_LENGTH || !/\p{L}{2}/u.test(line)) return [];
    const isNear = centre !== undefined && Math.abs(index - centre) < SUMMARY_LENGTH / 2;
    const isPlaced = isNear || notices.some(({ start, end }) => start <= index && index < end);
    if (!isPlaced && !line.includes(code) && !says(fold(line), 'code', 'anyCode', 'voucher', 'limited')) return [];
    const element = text.elementAt({ start: index, end: index + line.length });
    const isSentence = line.split(' ').length > 1 && !/\d[.,]\d\d|\d ?%/.test(line);
    const said = verdictOf(line, code) ?? (isSentence && looksLikeError(element) ? 'unclear' : undefined);
    return said ? [{ text: line, said, element }] : [];
  });
}

const CAPTCHA = `[class*="captcha" i]:not(.grecaptcha-badge, .grecaptcha-badge *), [id*="captcha" i],
  iframe[src*="captcha" i]:not(.grecaptcha-badge *), iframe[src*="challenges."]`;

export const showsCaptcha = (document: Document): boolean => queryAll(document, CAPTCHA).some(isShown);
