import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { refuse } from '../errors.ts';

/** One of OWASP's equivalent settings for scrypt: 16 MiB a hash. */
const COST = { N: 2 ** 14, r: 8, p: 5 };
/** Half of Node's thread pool, which files, DNS and compression need too. */
const MAX_RUNNING = 2;
export const MAX_WAITING = 32;

let running = 0;
const waiting: (() => void)[] = [];

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (waiting.length >= MAX_WAITING) {
    refuse('UNAVAILABLE', 'Too many passwords are being checked. Try again shortly.', { retryAfterSeconds: 5 });
  }
  if (running < MAX_RUNNING) running++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

/** A hash is `scrypt$N$r$p$salt$key`. Its recipe is all but the key, so that the cost can rise later. */
export function recipeOf(hash: string): string {
  return hash.slice(0, hash.lastIndexOf('$'));
}

export function newRecipe(): string {
  return ['scrypt', COST.N, COST.r, COST.p, randomBytes(16).toString('base64url')].join('$');
}

export async function hashPassword(password: string, recipe: string): Promise<string> {
  const [, N, r, p, salt = ''] = recipe.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const key = await inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key))),
      ),
  );
  return `${recipe}$${key.toString('base64url')}`;
}

export function isSameHash(one: string, other: string | null): boolean {
  return one.length === other?.length && timingSafeEqual(Buffer.from(one), Buffer.from(other));
}
