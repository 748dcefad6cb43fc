/** Figures and times for people, in the browser's language and time zone. */

const PREFIXES = ['', 'k', 'M', 'G', 'T', 'P', 'E', 'Z', 'Y'];
const UNITS_OF_TIME: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

function numbers(options?: Intl.NumberFormatOptions): (value: number) => string {
  return new Intl.NumberFormat(undefined, options).format;
}

function dates(options: Intl.DateTimeFormatOptions): (time: string | number) => string {
  const { format } = new Intl.DateTimeFormat(undefined, options);
  return (time) => format(new Date(time));
}

export const count = numbers();
export const compact = numbers({ notation: 'compact', maximumFractionDigits: 1 });
export const percent = numbers({ style: 'percent', maximumFractionDigits: 2 });
export const significant = numbers({ maximumSignificantDigits: 4 });

export const dateTime = dates({ dateStyle: 'medium', timeStyle: 'short' });
export const date = dates({ dateStyle: 'medium' });
export const timeOfDay = dates({ hour: 'numeric', minute: '2-digit' });
/** For a day that has no time zone, and so must not shift with the reader's. */
export const calendarDay = dates({ dateStyle: 'medium', timeZone: 'UTC' });
export const shortCalendarDay = dates({ month: 'short', day: 'numeric', timeZone: 'UTC' });

/** 1.5e12 as `1.5 TH/s`. */
export function hashrate(perSecond: number): string {
  const rounded = Number(perSecond.toPrecision(4));
  const power = Math.max(
    0,
    PREFIXES.findLastIndex((_, index) => rounded >= 1000 ** index),
  );
  return `${significant(rounded / 1000 ** power)} ${PREFIXES[power]}H/s`;
}

const coins = new Intl.NumberFormat(undefined, {
  maximumFractionDigits: 8,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
  roundingMode: 'trunc',
});

/** Formats the decimal text itself, so that no digit passes through a float. */
export function amount(decimal: string, ticker: string): string {
  return `${coins.format(decimal as Intl.StringNumericLiteral)} ${ticker}`;
}

export function dollars(price: number | string): string {
  const digits = Number(price) < 1 ? { maximumSignificantDigits: 4 } : {};
  return numbers({ style: 'currency', currency: 'USD', ...digits })(Number(price));
}

export function ago(time: string): string {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const [unit, length] = UNITS_OF_TIME.find(([, each]) => Math.abs(seconds) >= each) ?? [];
  return unit && length ? new Intl.RelativeTimeFormat().format(-Math.trunc(seconds / length), unit) : 'just now';
}

/** `NON_BOUNCEABLE` as `Non bounceable`. */
export function words(constant: string): string {
  return constant.charAt(0).toUpperCase() + constant.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${count(number)} ${number === 1 ? one : many}`;
}
