import { deleteInSteps } from '../sweep.ts';
import type { OAuth } from './service.ts';

const ROWS_PER_STEP = 500;
/** Fewer, because a grant takes its tokens with it. */
const GRANTS_PER_STEP = 20;

export function endGrants({ store }: OAuth, holder: { user_id: number; client_key?: number }): Promise<number> {
  const held = store.db
    .selectFrom('oauth_grants')
    .select('id')
    .where(({ and }) => and(holder));
  return deleteInSteps(
    store,
    store.db.deleteFrom('oauth_grants').where('id', 'in', held.limit(GRANTS_PER_STEP)).compile(),
  );
}

export async function forgetUser(oauth: OAuth, userId: number): Promise<void> {
  await endGrants(oauth, { user_id: userId });
  await oauth.store.write(async ({ db }) => {
    await db.deleteFrom('oauth_clients').where('owner_id', '=', userId).execute();
    await db.deleteFrom('oauth_booking_limits').where('user_id', '=', userId).execute();
  });
}

export async function sweepExpired({ store, clock }: OAuth, signal: AbortSignal): Promise<void> {
  const now = clock.now();
  for (const [table, key] of [
    ['oauth_access_tokens', 'digest'],
    ['oauth_refresh_tokens', 'digest'],
    ['oauth_grants', 'id'],
  ] as const) {
    const expired = store.db.selectFrom(table).select(key).where('expires_at', '<=', now).orderBy('expires_at');
    // PostgreSQL checks only the outer condition again on a grant that was refreshed in its last moment.
    const deletion = store.db
      .deleteFrom(table)
      .where(key, 'in', expired.limit(ROWS_PER_STEP))
      .where('expires_at', '<=', now);
    await deleteInSteps(store, deletion.compile(), signal);
  }
}
