import { z } from 'zod';
import { SECOND } from './clock.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH_NAME = String.raw`(?<monthName>${MONTHS.join('|')})[a-z]*\.?`;
const TIME_OF_DAY = String.raw`(?:[T, ]+(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)?`;
const ZONE = String.raw` ?(?:Z|UTC|GMT|(?<zone>[+-]\d\d):?(?<zoneMinutes>\d\d)?)?`;
/** With slashes and the year last, nothing tells the day from the month. */
const TIME_FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})`,
  String.raw`(?<day>\d\d?)[ -]${MONTH_NAME}[ -](?<year>\d{4})`,
  String.raw`${MONTH_NAME} (?<day>\d\d?),? (?<year>\d{4})`,
].map((date) => new RegExp(`^${date}${TIME_OF_DAY}${ZONE}$`, 'i'));
const YEAR_10000 = Date.UTC(10_000, 0);

function readTime(value: unknown): number | undefined {
  const text = String(value).trim();
  if (/^\d{9,10}$/.test(text)) return Number(text) * SECOND;
  if (/^\d{13}$/.test(text)) return Number(text);
  const parts = TIME_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  if (parts.monthName) parts.month = String(MONTHS.indexOf(parts.monthName.toLowerCase()) + 1);
  const two = (name: string): string => (parts[name] ?? '').padStart(2, '0');
  const day = `${parts.year}-${two('month')}-${two('day')}`;
  const zone = `${parts.zone ?? '+00'}:${two('zoneMinutes')}`;
  if (!z.regexes.date.test(day)) return undefined;
  return Date.parse(`${day}T${two('hour')}:${two('minute')}:${two('second')}.${parts.fraction ?? 0}${zone}`);
}

const timeError = 'expected a time with the year first, such as 2024-03-01 09:30:00';
/** A time as files, other servers and people write it. It is UTC, unless it names a zone. */
export const writtenTime = z.preprocess(readTime, z.number(timeError).lt(YEAR_10000, timeError));
