// The scout cannot afford the vocabulary, so a word added there has to be caught by its short patterns too.
import { describe, expect, test } from 'vitest';
import { LANGUAGES, phrasesOf } from '../page/vocabulary/index.ts';
import { CODE, ORDERED, TOTAL } from './signs.ts';

const missedBy = (sign, ...lists) => lists.flatMap(phrasesOf).filter((phrase) => !sign.test(phrase));

describe.each(Object.entries(LANGUAGES))('the scout notices in %s', (_, words) => {
  test('every name of a code', () => expect(missedBy(CODE, words.code, words.voucher)).toEqual([]));
  test('every confirmation', () => expect(missedBy(ORDERED, words.ordered, words.receipt)).toEqual([]));
  test('every label of a total', () => expect(missedBy(TOTAL, words.toPay, words.total)).toEqual([]));
});
