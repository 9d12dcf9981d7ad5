// The page's text in reading order, as one string in which a line break ends each block.
import { childrenOf, holdsText, lineage } from './dom.ts';

export interface Span {
  start: number;
  end: number;
}

interface Piece {
  start: number;
  parent: Element;
}

const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const STRUCK_CLASS = /strike|line-?through|(?:old|was)[-_]?price|price[-_]{0,2}(?:old|was)\b/i;
const RAISED_CLASS = /decimal|cents|fraction/i;

function isStruck(element: Element, style: CSSStyleDeclaration): boolean {
  if (STRUCK_TAGS.has(element.localName) || style.textDecorationLine.includes('line-through')) return true;
  return STRUCK_CLASS.test(element.getAttribute('class') ?? '') && element.childElementCount < 3;
}

const fontSize = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

export class PageText {
  text = '';
  readonly #spans = new Map<Element, Span>();
  readonly #pieces: Piece[] = [];
  readonly #withHidden: boolean;
  /** What separates the last piece of text from the next. */
  #gap: '' | 'edge' | ' ' | '\n' = '';
  /** The end of `text`, kept apart because slicing a string under construction copies it. */
  #tail = '';

  constructor(root: Element, { withHidden = false } = {}) {
    this.#withHidden = withHidden;
    this.#read(root);
  }

  spanOf(element: Element): Span | undefined {
    return this.#spans.get(element);
  }

  textOf(element: Element): string {
    const span = this.#spans.get(element);
    return span ? this.text.slice(span.start, span.end).trim() : '';
  }

  /** The smallest element that holds all of the span. */
  elementAt({ start, end }: Span): Element {
    let [low, high] = [0, this.#pieces.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#pieces[middle]?.start ?? 0) <= start) low = middle;
      else high = middle - 1;
    }
    const parent = this.#pieces[low]?.parent ?? document.body;
    return lineage(parent).find((each) => (this.#spans.get(each)?.end ?? 0) >= end) ?? document.body;
  }

  #read(element: Element): void {
    if (!holdsText(element)) return;
    const style = getComputedStyle(element);
    const [{ display }, { localName }] = [style, element];
    if ((display === 'none' && !this.#withHidden) || isStruck(element, style)) return;
    const isInline = /^(?:inline|contents)/.test(display) && localName !== 'br' && localName !== 'button';
    const isFolded = !this.#withHidden && localName === 'details' && !element.hasAttribute('open');
    const isVisible = this.#withHidden || (style.visibility === 'visible' && !isFolded);
    const start = this.text.length;
    this.#widenGap(isInline ? 'edge' : '\n');
    for (const child of childrenOf(element)) {
      if (child instanceof Text && isVisible) this.#add(child.data, element);
      else if (child instanceof Element && (!isFolded || child.localName === 'summary')) this.#read(child);
    }
    this.#widenGap(isInline ? 'edge' : '\n');
    this.#spans.set(element, { start, end: this.text.length });
  }

  #widenGap(gap: 'edge' | ' ' | '\n'): void {
    if (gap === '\n' || this.#gap === '' || this.#gap === 'edge') this.#gap = gap;
  }

  #add(raw: string, parent: Element): void {
    const spaced = raw.replace(/[ \t\r\n\f]+/g, ' ').replace(/\p{Cf}/gu, '');
    if (spaced.startsWith(' ')) this.#widenGap(' ');
    const piece = spaced.replace(/^ | $/g, '');
    if (!piece) return;
    this.text += this.text ? this.#separator(piece, parent) : '';
    this.#pieces.push({ start: this.text.length, parent });
    this.text += piece;
    this.#tail = (this.#gap === '' ? this.#tail + piece : piece).slice(-4);
    this.#gap = spaced.endsWith(' ') ? ' ' : '';
  }

  /** Shops split an amount over several elements. Its parts are joined, and separate numbers kept apart. */
  #separator(piece: string, parent: Element): string {
    const [gap, tail] = [this.#gap, this.#tail];
    if (gap === '') return '';
    const previous = this.#pieces.at(-1)?.parent ?? parent;
    if (/\d$/.test(tail) && /^(?:[.,:](?:\d\d(?!\d)|[-–]|$))/.test(piece)) return '';
    if (/(?:^|\d)[.,:]$/.test(tail) && /^(?:\d\d(?!\d)|[-–]$)/.test(piece)) return '';
    if (/\d$/.test(tail) && /^\d/.test(piece) && previous !== parent) {
      const isOre = /^\d\d(?:\s?\p{L}{0,3}|\s?€)$/u.test(piece) && !/[.,:]\d\d$/.test(tail);
      const isRaised =
        parent.closest('sup') ||
        RAISED_CLASS.test(parent.getAttribute('class') ?? '') ||
        ((gap !== '\n' || piece.length === 2) && fontSize(parent) < fontSize(previous));
      if (isOre && (isRaised || (gap === 'edge' && piece.length === 2))) return ',';
      return gap === '\n' ? gap : '  ';
    }
    if (gap === 'edge') return /\s$/.test(tail) || /^\s/.test(piece) ? '' : ' ';
    return gap;
  }
}
