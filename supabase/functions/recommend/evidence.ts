import { formatMoney } from '../../../shared/src/domain/money.ts';
import type { Recommendation } from '../../../shared/src/domain/product/recommendations.ts';

/** All that a model is told about a recommendation: no account, no address and no code. */
export function evidenceOf(advice: Recommendation): Record<string, string | null> {
  const { name, store, price, currency } = advice.item;
  const money = (minor: number): string => formatMoney({ minor, currency }, 'sv-SE');
  const common = { product: name, store, price: money(price) };
  const difference = money(advice.gain);
  switch (advice.kind) {
    case 'targetReached':
      return { advice: 'buy now', ...common, targetPrice: money(advice.targetPrice) };
    case 'lowestYet':
      return { advice: 'buy now, at the lowest price seen', ...common, highestPrice: money(advice.high), difference };
    case 'wait':
      return { advice: 'wait', ...common, 'lowest in 30 days': money(advice.low30Days), difference };
    case 'cheaperElsewhere': {
      const other = { otherStore: advice.offer.store, otherPrice: money(advice.offer.price) };
      return { advice: 'cheaper elsewhere', ...common, ...other, difference };
    }
    case 'codeAvailable':
      return { advice: 'the store has a code that may apply', ...common, statedDiscount: advice.code.discount };
  }
}

const numbersIn = (text: string): string[] =>
  text.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '').match(/\d+(?:[.,]\d+)?/g) ?? [];

/** False for words with a link, or with a number that the evidence lacks. */
export function keepsTo(evidence: object, wording: string): boolean {
  const known = numbersIn(JSON.stringify(evidence));
  return !/https?:|www\./i.test(wording) && numbersIn(wording).every((number) => known.includes(number));
}
