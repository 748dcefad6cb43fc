import { hash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL. */
export function randomSecret(prefix = ''): string {
  return prefix + randomBytes(32).toString('base64url');
}

/** What is stored in place of a secret. A random secret cannot be guessed, so a fast hash is enough. */
export function digestOf(secret: string): string {
  return hash('sha256', secret, 'hex');
}
