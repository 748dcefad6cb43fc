import { createUser } from '../../src/domain/accounts/administration.ts';
import { batchesOf } from '../../src/domain/batches.ts';
import { operator } from '../../src/domain/caller.ts';
import { systemClock } from '../../src/domain/clock.ts';
import { type Domain, openDomain } from '../../src/domain/domain.ts';
import { importClients } from '../../src/domain/oauth/import-clients.ts';
import { ACCESS_LIFETIME_MS } from '../../src/domain/oauth/tokens.ts';
import { digestOf } from '../../src/domain/secrets.ts';
import type { Settings } from '../../src/server/settings.ts';

const TOKENS_PER_USER = 200;
const ROWS_PER_INSERT = 2000;
const INSERTS_PER_TRANSACTION = 50;
const REDIRECT_URI = 'https://app.example/callback';

const tokenAt = (index: number): string => `hga_${String(index).padStart(43, '0')}`;

/** Gives each of `count` new users a grant for one client. */
async function loadGrants({ accounts, oauth }: Domain, count: number) {
  const userIds: number[] = [];
  for (let index = 0; index < count; index++) {
    const user = { email: `user${index}@example.com`, isAdmin: false, level: null };
    userIds.push((await createUser(accounts, operator, user)).id);
  }
  const client = { clientId: 'bench', name: 'Bench', owner: 'user0@example.com', type: 'PUBLIC' };
  const value = { ...client, redirectUris: [REDIRECT_URI], scopes: ['PROFILE_READ', 'BOOKING_READ'] };
  await importClients(oauth, operator, [{ place: 'the client', value }]);
  const { key, generation, scopes } = await oauth.store.db
    .selectFrom('oauth_clients')
    .selectAll()
    .executeTakeFirstOrThrow();

  const shared = { client_key: key, generation, scopes, is_legacy: 0, expires_at: Date.now() + ACCESS_LIFETIME_MS };
  return oauth.store.write(async ({ db }) => {
    const grants = [];
    for (const user_id of userIds) {
      const code = { code_digest: digestOf(`${user_id}`), redirect_uri: REDIRECT_URI, is_redeemed: 1, created_at: 0 };
      const insert = db.insertInto('oauth_grants').values({ ...shared, ...code, user_id });
      grants.push({ ...shared, user_id, grant_id: (await insert.returning('id').executeTakeFirstOrThrow()).id });
    }
    return grants;
  });
}

/**
 * Stores `count` live access tokens, and returns up to `sampled` of them, which lie all over the table.
 * They are written as rows: the token endpoint would wait for the disk once for each.
 */
export async function loadTokens(settings: Settings, count: number, sampled: number): Promise<string[]> {
  const domain = await openDomain(settings, systemClock);
  try {
    const grants = await loadGrants(domain, Math.ceil(count / TOKENS_PER_USER));
    const rows = Array.from({ length: count }, (_, index) => ({
      ...grants[index % grants.length],
      digest: digestOf(tokenAt(index)),
    }));
    for await (const inserts of batchesOf(batchesOf(rows, ROWS_PER_INSERT), INSERTS_PER_TRANSACTION)) {
      await domain.oauth.store.write(async ({ db }) => {
        for (const values of inserts) await db.insertInto('oauth_access_tokens').values(values).execute();
      });
    }
    return Array.from({ length: Math.min(count, sampled) }, (_, index) => tokenAt(index));
  } finally {
    await domain.storage.close();
  }
}
