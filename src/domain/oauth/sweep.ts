import { setImmediate as breathe } from 'node:timers/promises';
import type { OAuth } from './service.ts';

const ROWS_PER_STEP = 500;
/** Fewer, because a grant takes its tokens with it. */
const GRANTS_PER_STEP = 20;

/** Repeats `step`, each time in a short transaction of its own, until it deletes nothing. Resolves to the total. */
async function deleteInSteps(
  { store }: OAuth,
  step: (db: OAuth['store']['db']) => { executeTakeFirstOrThrow(): Promise<{ numDeletedRows: bigint }> },
  signal?: AbortSignal,
): Promise<number> {
  let total = 0;
  while (!signal?.aborted) {
    const { numDeletedRows } = await store.write(({ db }) => step(db).executeTakeFirstOrThrow());
    if (!numDeletedRows) break;
    total += Number(numDeletedRows);
    await breathe();
  }
  return total;
}

export function endGrants(oauth: OAuth, holder: { user_id: number; client_key?: number }): Promise<number> {
  return deleteInSteps(oauth, (db) => {
    const held = db.selectFrom('oauth_grants').where(({ and }) => and(holder));
    return db.deleteFrom('oauth_grants').where('id', 'in', held.select('id').limit(GRANTS_PER_STEP));
  });
}

export async function forgetUser(oauth: OAuth, userId: number): Promise<void> {
  await endGrants(oauth, { user_id: userId });
  await oauth.store.write(async ({ db }) => {
    await db.deleteFrom('oauth_clients').where('owner_id', '=', userId).execute();
    await db.deleteFrom('oauth_booking_limits').where('user_id', '=', userId).execute();
  });
}

export async function sweepExpired(oauth: OAuth, signal: AbortSignal): Promise<void> {
  const now = oauth.clock.now();
  for (const [table, key] of [
    ['oauth_access_tokens', 'digest'],
    ['oauth_refresh_tokens', 'digest'],
    ['oauth_grants', 'id'],
  ] as const) {
    await deleteInSteps(
      oauth,
      (db) => {
        const expired = db.selectFrom(table).select(key).where('expires_at', '<=', now).orderBy('expires_at');
        // PostgreSQL checks only the outer condition again on a grant that was refreshed in its last moment.
        return db.deleteFrom(table).where(key, 'in', expired.limit(ROWS_PER_STEP)).where('expires_at', '<=', now);
      },
      signal,
    );
  }
}
