import { mentionedCode } from '../page/code-name.ts';
import { verdictOf, type Reply, type Said } from '../page/replies.ts';
import type { ShopMemory } from '../run/record.ts';

const GRAVEST_FIRST: Said[] = ['limited', 'not-combinable', 'minimum-order', 'rejected', 'accepted', 'unclear'];

const gravest = (said: Said[]): Said | undefined => GRAVEST_FIRST.find((each) => said.includes(each));

/** Tells the shop's reply to one step from old errors and fine print. */
export class ReplyWatch {
  readonly #code: string;
  readonly #memory: ShopMemory;
  readonly #oldElements: Set<Element>;
  /** Replies that stood there before the step and have not gone away since. */
  #standing: string[];
  /** A toast may be gone again before the total has settled. */
  #heard: Said[] = [];
  #lingering: Said[] = [];

  constructor(code: string, memory: ShopMemory, standing: string[], oldElements: Element[]) {
    [this.#code, this.#memory, this.#standing] = [code, memory, standing];
    this.#oldElements = new Set(oldElements);
  }

  hear(replies: Reply[], alerts: string[]): void {
    const { finePrint, tried } = this.#memory;
    this.#standing = this.#standing.filter((text) => replies.some((reply) => reply.text === text));
    const aboutThis = replies.filter(({ text }) => mentionedCode(text, [this.#code]) ?? !mentionedCode(text, tried));
    const isNew = ({ text, element }: Reply): boolean =>
      !this.#standing.includes(text) || (!this.#oldElements.has(element) && !finePrint.includes(text));
    const isReturning = ({ text, element }: Reply): boolean =>
      finePrint.includes(text) && this.#oldElements.has(element);
    const fresh = aboutThis.filter((reply) => isNew(reply) && !isReturning(reply)).map(({ said }) => said);
    this.#heard = [
      ...new Set([...this.#heard, ...fresh, ...alerts.map((text) => verdictOf(text, this.#code) ?? 'unclear')]),
    ];
    this.#lingering = aboutThis
      .filter(({ text, said }) => said !== 'accepted' && !finePrint.includes(text))
      .map(({ said }) => said);
  }

  get said(): Said | undefined {
    return gravest(this.#heard);
  }

  /** An error left from the last try, which is all there is to see when the same error comes twice. */
  get lingering(): Said | undefined {
    return gravest(this.#lingering);
  }
}
