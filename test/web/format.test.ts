import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amount, hashrate } from '../../web/console/format.ts';

/** The figures follow the machine's language, so its separators are left out of the comparison. */
const digits = (text: string) => text.replace(/\D/g, '');

test.each([
  [0, '0 H/s'],
  [999, '999 H/s'],
  [999_999, '1 MH/s'],
  [2e12, '2 TH/s'],
  [650e18, '650 EH/s'],
])('%d hashes a second read as %s', (rate, text) => expect(hashrate(rate)).toBe(text));

test('a hashrate never needs more than four digits', () => {
  fc.assert(fc.property(fc.double({ min: 1, max: 1e26, noNaN: true }), (rate) => digits(hashrate(rate)).length <= 4));
});

test('an amount keeps digits that a float would lose, and is never rounded up', () => {
  expect(digits(amount('123456789012345678.999999999', 'X'))).toBe('12345678901234567899999999');
});

test('an amount too small for eight places is not shown as nothing', () => {
  expect(digits(amount('0.000000000012', 'X'))).toBe('0000000000012');
});
