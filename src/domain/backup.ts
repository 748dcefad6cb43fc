import { join } from 'node:path';
import type { Kysely } from 'kysely';
import { copyTables } from '../storage/backup/copy.ts';
import { type Pair, unpackBackup, withPairs, writeBackup } from '../storage/backup/folder.ts';
import type { AnyTables } from '../storage/backup/tables.ts';
import { withScratchFolder } from '../storage/scratch.ts';
import type { Domain } from './domain.ts';
import { refuse } from './errors.ts';
import { JOBS_LEASE } from './jobs.ts';
import { rebuildSearchIndex } from './repos/changes.ts';

/** Taken before a restore changes anything, and given back only by one that finishes with that store in it. */
const restoreLease = (service: string): string => `restore ${service}`;
const RESTORER = 'restore';
const FOR_EVER_MS = 2 ** 50;

type RowListener = (count: number) => void;

export function backUp(
  domain: Domain,
  folder: string,
  { withPasswords }: { withPasswords: boolean },
  onRows: RowListener,
): Promise<void> {
  return writeBackup(domain.storage, folder, withPasswords ? [] : ['passwords'], onRows);
}

/** `file` is a new store, which has only the rows that migrations put there. */
async function refuseIfInUse({ service, store, file, tables }: Pair): Promise<void> {
  for (const { name } of tables) {
    const seeded = await (file.db as Kysely<AnyTables>).selectFrom(name).selectAll().execute();
    const beyond = await (store.db as Kysely<AnyTables>)
      .selectFrom(name)
      .selectAll()
      .limit(1)
      .offset(seeded.length)
      .execute();
    if (beyond.length > 0)
      refuse('CONFLICT', `The ${service} store is not empty. Add --replace to discard what it holds.`);
  }
}

/** Fills the stores from a backup. One that the backup left out stays as it is. */
export async function restore(
  domain: Domain,
  folder: string,
  { replace }: { replace: boolean },
  onRows: RowListener,
): Promise<void> {
  const { storage, leases, clock } = domain;
  if (await leases.isHeld(JOBS_LEASE, clock.now())) {
    refuse('CONFLICT', 'A server is using this store, or was in the last 10 seconds. Stop it first.');
  }
  await withScratchFolder(storage.dataFolder, async (scratch) => {
    const stores = await unpackBackup(storage, folder, scratch);
    if (!replace) {
      await withPairs(stores, join(scratch, 'new'), async (pairs) => {
        for (const pair of pairs) await refuseIfInUse(pair);
      });
    }
    await withPairs(stores, scratch, async (pairs) => {
      for (const { service } of pairs) await leases.hold(restoreLease(service), RESTORER, clock.now(), FOR_EVER_MS);
      for (const { store, file, tables } of pairs) await copyTables(tables, file, store, onRows);
    });
    await rebuildSearchIndex(domain.repos);
    for (const { service } of stores) await leases.release(restoreLease(service), RESTORER);
  });
}

export async function refuseIfHalfRestored({ storage, leases, clock }: Domain): Promise<void> {
  for (const { service } of storage.opened) {
    if (await leases.isHeld(restoreLease(service), clock.now())) {
      refuse(
        'CONFLICT',
        `A restore has not finished the ${service} store. Run \`hexgate restore --replace\` again before serving.`,
      );
    }
  }
}
