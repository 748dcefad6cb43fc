import { hash } from 'node:crypto';
import { DomainError } from '../errors.ts';
import { type HashType, PREFIX_DIGITS, parsePrefix } from './hash.ts';
import { type Range, textOf } from './range.ts';
import type { Passwords } from './service.ts';

/** The exposed hashes that start with five hex digits. */
export function findRange({ ranges }: Passwords, type: HashType, prefix: string): Promise<Range> {
  return ranges.read({ type, prefix: parsePrefix(prefix) });
}

/** False while nothing covers the password's prefix, so that an installation without ranges can have users. */
export async function isPwned(passwords: Passwords, password: string): Promise<boolean> {
  const digest = hash('sha1', password).toUpperCase();
  try {
    const range = await findRange(passwords, 'sha1', digest.slice(0, PREFIX_DIGITS));
    return textOf(range).includes(`${digest.slice(PREFIX_DIGITS)}:`);
  } catch (error) {
    if (error instanceof DomainError && error.code === 'NOT_LOADED') return false;
    throw error;
  }
}
