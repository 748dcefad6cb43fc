import { domainToASCII } from 'node:url';
import { refuse } from '../errors.ts';

const MAX_ACCOUNT_LENGTH = 320;
const MAX_DOMAIN_LENGTH = 253;

const ASCII_DOMAIN = /^(?:[a-z0-9_-]{1,63}\.)+(?:[a-z]{2,63}|xn--[a-z0-9-]{1,59})$/;
/** Checked first, because `domainToASCII` also decodes escapes and stops at a slash. */
const INTERNATIONAL_DOMAIN = /^[\p{L}\p{M}\p{N}_.。-]+$/u;
/** None of the characters that files put between an account and its password. */
const ALIAS = /^[^\s\p{Cc}\p{Cs}@:;,|<>()[\]"\\]{1,64}$/u;
const PHONE = /^\(?\+?[\d\s()-]+$/;
const PHONE_DIGITS = /^\d{5,17}$/;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
const NON_ASCII = /[^ -~]/;

export interface Email {
  readonly kind: 'email';
  readonly alias: string;
  /** In its ASCII spelling. */
  readonly domain: string;
}

/** An email address, a phone number or a username, in the one spelling under which it is stored and found. */
export type Account = Email | { readonly kind: 'phone' | 'username'; readonly name: string };

function fold(text: string): string {
  const lower = text.trim().toLowerCase();
  return NON_ASCII.test(lower) ? lower.normalize('NFC') : lower;
}

function asciiDomain(folded: string): string | undefined {
  if (folded.length > MAX_DOMAIN_LENGTH) return undefined;
  if (ASCII_DOMAIN.test(folded)) return folded;
  const ascii = INTERNATIONAL_DOMAIN.test(folded) ? domainToASCII(folded).replace(/\.$/, '') : '';
  return ascii.length <= MAX_DOMAIN_LENGTH && ASCII_DOMAIN.test(ascii) ? ascii : undefined;
}

export function parseDomain(text: string): string | undefined {
  return asciiDomain(fold(text));
}

/** The domain of a website. `www.` in front of a domain names the same website. */
export function parseWebsite(host: string): string | undefined {
  return parseDomain(host)?.replace(/^www\.(?=.+\.)/, '');
}

export function parseEmail(text: string): Email | undefined {
  if (!text.includes('@')) return undefined;
  const folded = fold(text);
  const at = folded.indexOf('@');
  const alias = folded.slice(0, at);
  const domain = ALIAS.test(alias) && asciiDomain(folded.slice(at + 1));
  return domain ? { kind: 'email', alias, domain } : undefined;
}

export function parseAccount(text: string): Account | undefined {
  const email = parseEmail(text);
  if (email) return email;
  const name = fold(text);
  if (name === '' || name.length > MAX_ACCOUNT_LENGTH || UNPRINTABLE.test(name)) return undefined;
  const digits = PHONE.test(name) ? name.replace(/\D/g, '') : '';
  return PHONE_DIGITS.test(digits) ? { kind: 'phone', name: digits } : { kind: 'username', name };
}

export function requireAccount(text: string): Account {
  const expected = `An account is an email address, a username or a phone number of 1 to ${MAX_ACCOUNT_LENGTH} printable characters.`;
  return parseAccount(text) ?? refuse('INVALID_INPUT', expected, { field: 'account' });
}

export function requireDomain(text: string): string {
  return parseDomain(text) ?? refuse('INVALID_INPUT', 'A domain is a name such as example.com.', { field: 'domain' });
}
