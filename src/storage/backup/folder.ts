import { createHash } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { COORDINATION } from '../coordination.ts';
import { requireFreeSpace } from '../scratch.ts';
import { type OpenStore, openStorage, type Storage } from '../storage.ts';
import type { Store } from '../store.ts';
import { copyTables } from './copy.ts';
import { type Table, tablesOf } from './tables.ts';

// A backup is a folder with a SQLite file for each service, and a manifest of their digests that is written last.
const MANIFEST = 'manifest.json';

const manifestShape = z.object({ sha256: z.record(z.string(), z.string()) });

const fileOf = (folder: string, service: string): string => join(folder, `${service}.sqlite`);

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

async function readDigests(folder: string): Promise<Record<string, string>> {
  const file = join(folder, MANIFEST);
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`${folder} is not a finished backup: it has no ${MANIFEST}.`) : error;
  });
  try {
    return manifestShape.parse(JSON.parse(text)).sha256;
  } catch {
    throw new Error(`${file} is damaged: it does not list the files of a backup.`);
  }
}

/** A service's store, beside its counterpart in a folder of SQLite files. */
export interface Pair {
  readonly service: string;
  readonly store: Store<unknown>;
  readonly file: Store<unknown>;
  readonly tables: readonly Table[];
}

/** Opens `stores` once more in `folder`, where they are created or migrated. */
export async function withPairs(
  stores: readonly OpenStore[],
  folder: string,
  work: (pairs: Pair[]) => Promise<void>,
): Promise<void> {
  const files = await openStorage({ dataFolder: folder });
  try {
    const pairs: Pair[] = [];
    for (const { service, migrations, store } of stores) {
      const file = await files.open(service, migrations);
      pairs.push({ service, store, file, tables: await tablesOf(file.db) });
    }
    await work(pairs);
  } finally {
    await files.close();
  }
}

/** Writes what `storage` holds at this moment into the empty `folder`, but for the services in `without`. */
export async function writeBackup(
  storage: Storage,
  folder: string,
  without: readonly string[],
  onRows: (count: number) => void,
): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) throw new Error(`${folder} is not empty. Give a new folder for each backup.`);
  const stores = storage.opened.filter(({ service }) => service !== COORDINATION && !without.includes(service));
  // The files hold password hashes and breached accounts. SQLite keeps the mode of a file that exists.
  for (const { service } of stores) await writeFile(fileOf(folder, service), '', { mode: 0o600 });
  await withPairs(stores, folder, (pairs) =>
    storage.withSnapshot(async (viewOf) => {
      for (const { store, file, tables } of pairs)
        await copyTables(tables, { engine: store.engine, db: viewOf(store.db) }, file, onRows);
    }),
  );
  const sha256: Record<string, string> = {};
  for (const { service } of stores) sha256[service] = await digestOf(fileOf(folder, service));
  await writeFile(join(folder, MANIFEST), `${JSON.stringify({ sha256 }, null, 2)}\n`, { flush: true });
}

/**
 * Checks the backup in `folder` and copies it into `scratch`, where an older format can be migrated without
 * touching the backup. Returns the stores of `storage` that it covers.
 */
export async function unpackBackup(storage: Storage, folder: string, scratch: string): Promise<OpenStore[]> {
  const stores: OpenStore[] = [];
  for (const [service, digest] of Object.entries(await readDigests(folder))) {
    const store = storage.opened.find((opened) => opened.service === service);
    if (!store)
      throw new Error(`The backup has a ${service} store, which this release does not know. Upgrade Hexgate.`);
    const file = fileOf(folder, service);
    if ((await digestOf(file)) !== digest)
      throw new Error(`${file} is damaged: it is not the file that the backup wrote.`);
    await requireFreeSpace(scratch, 2 * (await stat(file)).size);
    await copyFile(file, fileOf(scratch, service), constants.COPYFILE_FICLONE);
    await chmod(fileOf(scratch, service), 0o600);
    stores.push(store);
  }
  return stores;
}
