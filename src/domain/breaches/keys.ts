import { hash } from 'node:crypto';
import type { Account, Email } from './account.ts';
import type { KeyTable } from './tables.ts';

const DIGEST_LENGTH = 16;

/**
 * Puts a domain's addresses side by side. No search lists usernames or phone numbers, so a digest is all that is kept
 * of them: nothing can tell a username from a password that stands in its place.
 */
export function accountKey(account: Account): string {
  return account.kind === 'email'
    ? `${account.domain} ${account.alias}`
    : `# ${hash('sha256', account.name, 'base64url').slice(0, DIGEST_LENGTH)}`;
}

export function loginKey(email: Email, website: string): string {
  return `${accountKey(email)} ${website}`;
}

export function websiteLoginKey({ alias, domain }: Email, website: string): string {
  return `${website} ${alias}@${domain}`;
}

/** Whose row a key is, in each table. */
export const accountKeyIn: Record<KeyTable, (key: string) => string> = {
  breach_accounts: (key) => key,
  breach_paste_accounts: (key) => key,
  breach_logins: (key) => key.slice(0, key.lastIndexOf(' ')),
  breach_website_logins: (key) => key.replace(/^\S+ (.+)@(.+)$/, '$2 $1'),
};
