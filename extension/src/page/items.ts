import { attributeWords, lineage } from './dom.ts';
import type { Page } from './page.ts';
import { fold, says } from './vocabulary/index.ts';

const MAX_ITEM_LENGTH = 350;
const QUANTITY =
  'input[type="number"], select, [name*="qty" i], [name*="quantity" i], [class*="quantity" i], [class*="qty" i]';
const ITEM_NAME = /\b(?:(?:cart|line|basket|bag|order) item|product(?: row| item| card| line)?)\b/;
const MIN_PICTURE_SIZE = 40;

function hasPicture(element: Element): boolean {
  return [...element.querySelectorAll('img, picture, svg')].some((picture) => {
    const { width, height } = picture.getBoundingClientRect();
    return Math.min(width, height) >= MIN_PICTURE_SIZE;
  });
}

/** Whether the element is part of a product's row in the cart, where 'remove' removes the product. */
export function isInItem({ text }: Page, element: Element): boolean {
  for (const each of lineage(element, 7)) {
    const content = text.textOf(each);
    if (content.length > MAX_ITEM_LENGTH || says(fold(content), 'subtotal', 'toPay')) return false;
    const words = attributeWords(each);
    if (hasPicture(each) || each.querySelector(QUANTITY)) return true;
    if (says(words, 'code', 'voucher', 'discount') && each.matches('li, tr')) return false;
    if (ITEM_NAME.test(words) && !says(words, 'code', 'voucher', 'discount', 'total')) return true;
  }
  return false;
}
