import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH, toName, toPrice } from './facts.ts';

test('a name holds nothing that the database would refuse', () => {
  expect(toName(' Röd\0\u001b jacka\n')).toBe('Röd jacka');
  expect(toName(`${'a'.repeat(MAX_NAME_LENGTH - 1)}😀`)?.isWellFormed()).toBe(true);
});

test.each([0, -5, 1e300, NaN, 'ring oss'])('%j is no price', (value) => expect(toPrice(value)).toBeNull());
