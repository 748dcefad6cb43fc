import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { findUserByEmail } from '../accounts/users.ts';
import { batchesOf } from '../batches.ts';
import { type Caller, requireAdmin } from '../caller.ts';
import { checked, type Entry, ImportReport, refuseWrongKind } from '../import-report.ts';
import { digestOf } from '../secrets.ts';
import { CLIENT_ID, readClient } from './client.ts';
import { clientDetails } from './client-details.ts';
import { MAX_SECRETS } from './client-secrets.ts';
import { describedColumns } from './clients.ts';
import { isRecognized, SCOPES } from './scopes.ts';
import type { OAuth } from './service.ts';

const BATCH_SIZE = 100;

function wordOf<const Words extends string[]>(...words: Words): z.ZodType<Words[number]> {
  const error = `expected ${words.join(' or ').toLowerCase()}`;
  return z.string(error).trim().toUpperCase().pipe(z.enum(words, error));
}

const existingClient = clientDetails
  .extend({
    clientId: z.string('missing').regex(CLIENT_ID, 'expected up to 200 letters, digits or . _ ~ -'),
    owner: z.string('expected the email of a user'),
    type: wordOf('CONFIDENTIAL', 'PUBLIC').optional(),
    status: wordOf('APPROVED', 'PENDING', 'REJECTED').default('APPROVED'),
    scopes: z
      .array(z.string().toUpperCase().refine(isRecognized, 'not a recognized scope'))
      .default([])
      .transform((names) => SCOPES.filter((scope) => names.includes(scope))),
    secrets: z.array(z.string().min(1).transform(digestOf)).default([]),
    secretHashes: z.array(z.hash('sha256', { error: 'expected SHA-256 in hex' }).toLowerCase()).default([]),
  })
  .transform(({ secrets, secretHashes, ...client }) => ({
    ...client,
    digests: [...new Set([...secrets, ...secretHashes])],
  }))
  .refine(({ type, digests }) => type || digests.length > 0, 'type: needed for a client with no secret')
  .refine(({ type, digests }) => type !== 'PUBLIC' || digests.length === 0, 'a public client cannot have a secret')
  .refine(({ digests }) => digests.length <= MAX_SECRETS, `a client can have at most ${MAX_SECRETS} secrets`);

type OwnedClient = z.infer<typeof existingClient> & { readonly ownerId: number };

/** Resolves to how many of the added clients are legacy ones. */
function save({ store, clock }: OAuth, batch: readonly Entry<OwnedClient>[], report: ImportReport): Promise<number> {
  return store.write(async ({ db, lock }) => {
    await lock('import');
    let legacyCount = 0;
    for (const { place, value } of batch) {
      const { clientId, ownerId, type = 'CONFIDENTIAL', status, digests, purpose = null, websiteUrl = null } = value;
      const described = describedColumns({ ...value, purpose, websiteUrl, logoDigest: null });
      const stored = await readClient(db, clientId);
      if (stored) {
        // Overwriting could bring back a revoked secret, or make a migrated client unlimited again.
        const isSame = stored.ownerId === ownerId && stored.type === type;
        if (isSame && isDeepStrictEqual(describedColumns({ ...stored, logoDigest: null }), described))
          report.unchanged++;
        else report.skip(place, 'clientId: a different client has it, and an import overwrites none');
        continue;
      }
      const created_at = clock.now();
      const { key } = await db
        .insertInto('oauth_clients')
        .values({ ...described, client_id: clientId, owner_id: ownerId, type, status, created_at })
        .returning('key')
        .executeTakeFirstOrThrow();
      for (const digest of digests) {
        await db.insertInto('oauth_secrets').values({ client_key: key, digest, created_at }).execute();
      }
      report.added++;
      if (value.scopes.length === 0) legacyCount++;
    }
    return legacyCount;
  });
}

/** Adds clients that exist elsewhere, with their ids and secrets. This is the only way in for a legacy client. */
export async function importClients(
  oauth: OAuth,
  caller: Caller,
  entries: readonly Entry<unknown>[],
  report = new ImportReport(),
): Promise<ImportReport> {
  requireAdmin(caller);
  const valid = entries.flatMap((entry) => checked(existingClient, entry, report) ?? []);
  if (valid.length === 0) refuseWrongKind(report, 'a list of OAuth clients');

  let legacyCount = 0;
  for await (const batch of batchesOf(valid, BATCH_SIZE)) {
    const owned: Entry<OwnedClient>[] = [];
    for (const { place, value } of batch) {
      const owner = await findUserByEmail(oauth.accounts, value.owner);
      if (owner) owned.push({ place, value: { ...value, ownerId: owner.id } });
      else report.skip(place, 'owner: no user has this verified email. Add one with `hexgate user create`');
    }
    legacyCount += await save(oauth, owned, report);
  }
  if (legacyCount > 0) report.notes.push(`Added as legacy clients, whose tokens no scope limits: ${legacyCount}.`);
  return report;
}
