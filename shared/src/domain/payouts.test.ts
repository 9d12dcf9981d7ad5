import { expect, it } from 'vitest';
import { payoutsCsv } from './payouts-csv.ts';
import { toAccountNumber, toClearingNumber, toSwishNumber } from './payouts.ts';

it('reads a Swish number however it is written', () => {
  for (const typed of ['070-174 06 05', '+46 70 174 06 05', '0046701740605', '+46 (0)70–174\u00a00605', '46701740605'])
    expect(toSwishNumber(typed)).toBe('0701740605');
  for (const typed of ['', '08-465 004 00', '070174060', '+4770174060', '070174060x'])
    expect(toSwishNumber(typed)).toBeNull();
});

it('reads clearing and account numbers', () => {
  expect(['5000', '8327-9', '50001', '0123'].map(toClearingNumber)).toEqual(['5000', '83279', null, null]);
  expect(['123 456 789-0', '123456', 'SE1234567'].map(toAccountNumber)).toEqual(['1234567890', null, null]);
});

it('exports payouts in which a name stays text and a number keeps its zero', () => {
  const csv = payoutsCsv([
    { id: 7, amountOre: 10_005, method: 'swish', holder: '=1+1;@A1', account: '0701740605' },
    { id: 8, amountOre: 250_000, method: 'bank', holder: 'Test Åberg', account: '5000-0012345' },
  ]);
  expect(csv.split('\r\n').slice(1)).toEqual([
    `7;swish;"'=1+1;'@A1";070-1740605;100,05`,
    '8;bank;Test Åberg;5000-0012345;2500,00',
    '',
  ]);
});
