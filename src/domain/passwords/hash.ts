import { refuse } from '../errors.ts';

export const HASH_TYPES = ['sha1', 'ntlm'] as const;
export type HashType = (typeof HASH_TYPES)[number];

export const HASH_NAMES: Record<HashType, string> = { sha1: 'SHA-1', ntlm: 'NTLM' };
export const HASH_DIGITS: Record<HashType, number> = { sha1: 40, ntlm: 32 };

export const PREFIX_DIGITS = 5;
export const PREFIX_COUNT = 16 ** PREFIX_DIGITS;

/** The hashes of one type that start with the same five hex digits. */
export interface RangeName {
  readonly type: HashType;
  readonly prefix: number;
}

export function parsePrefix(text: string): number {
  return /^[0-9a-f]{5}$/i.test(text)
    ? Number.parseInt(text, 16)
    : refuse('INVALID_INPUT', 'The hash prefix was not in a valid format', { field: 'prefix' });
}

export function formatPrefix(prefix: number): string {
  return prefix.toString(16).toUpperCase().padStart(PREFIX_DIGITS, '0');
}

/** The ranges of one type from the prefix `first` to the prefix `last`. */
export interface Span {
  readonly type: HashType;
  readonly first: number;
  readonly last: number;
}

export function wholeSpan(type: HashType): Span {
  return { type, first: 0, last: PREFIX_COUNT - 1 };
}

/** Takes `FIRST-LAST`, or one prefix. */
export function parseSpan(type: HashType, text: string): Span {
  const [, from = '', to = from] = /^([0-9a-f]{5})(?:-([0-9a-f]{5}))?$/i.exec(text) ?? [];
  const [first, last] = [Number.parseInt(from, 16), Number.parseInt(to, 16)];
  return first <= last
    ? { type, first, last }
    : refuse('INVALID_INPUT', 'Give the prefixes as a first and a last, each of 5 hex digits, like 00000-0FFFF.');
}
