// All that a page which is no shop ever runs. It reads only the top of the page, so a long page costs no more.
import { isCartAddress } from './signs.ts';

const MAX_LINKS = 250;
const MAX_TEXTS = 60;
const MAX_BANNER_LENGTH = 300;

function linksToCart(): boolean {
  const links = document.getElementsByTagName('a');
  let addresses = '';
  for (let at = 0, link; at < MAX_LINKS && (link = links[at]); at += 1) addresses += link.getAttribute('href');
  return /cart|basket|checkout|korg|kurv|kass[ae]|korb|kori|panier|winkel/.test(addresses);
}

function hasCodeBanner(): boolean {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MAX_TEXTS && texts.nextNode(); count += 1) {
    const text = texts.currentNode as Text;
    if (text.length < MAX_BANNER_LENGTH && /koo?d|code/i.test(text.data) && /[%€£$]|\d ?kr/.test(text.data))
      return true;
  }
  return false;
}

export function looksLikeShop(): boolean {
  const isProduct = Boolean(document.head?.querySelector('meta[content^=product]'));
  return isProduct || isCartAddress() || linksToCart() || hasCodeBanner();
}
