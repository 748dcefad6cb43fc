/** Whole coins as an exact decimal, with no exponent and no needless zero. */
export type Amount = string;

const PLACES = 18;
const MAX_WHOLE_DIGITS = 40;
const MAX_NUMBER_DIGITS = 15;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d{0,60})(?:\.(\d{0,60}))?(?:e([+-]?\d{1,2}))?$/i;

export const AMOUNT_RULE = `expected a decimal number with up to ${PLACES} places, as a string if it has over ${MAX_NUMBER_DIGITS} digits`;

/** An amount in units of 10^-18, for arithmetic. */
export function toUnits(amount: Amount): bigint {
  const [whole, fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(PLACES, '0'));
}

export function fromUnits(units: bigint): Amount {
  const digits = (units < 0n ? -units : units).toString().padStart(PLACES + 1, '0');
  const fraction = digits.slice(-PLACES).replace(/0+$/, '');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -PLACES)}${fraction && '.'}${fraction}`;
}

/** Null for anything that could be held only by rounding it, and for a number that JSON may have rounded already. */
export function parseAmount(value: unknown): Amount | null {
  const isExact = typeof value === 'number' && Number(value.toPrecision(MAX_NUMBER_DIGITS)) === value;
  const match = (isExact || typeof value === 'string') && DECIMAL.exec(String(value).trim());
  if (!match) return null;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  const shift = PLACES + Number(exponent) - fraction.length;
  const digits = BigInt(whole + fraction);
  const scale = 10n ** BigInt(Math.abs(shift));
  if (shift < 0 && digits % scale !== 0n) return null;
  const units = shift < 0 ? digits / scale : digits * scale;
  return units.toString().length > MAX_WHOLE_DIGITS + PLACES ? null : fromUnits(sign === '-' ? -units : units);
}
