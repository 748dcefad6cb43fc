import type { Kysely } from 'kysely';
import type { Engine, EngineName } from './engine.ts';
import { type CreateTable, int64, tableMaker, text } from './table.ts';

/** One step of a service's schema. A released step never changes: add another. */
export type Migration = (createTable: CreateTable, db: Kysely<unknown>, engine: EngineName) => Promise<void>;

export interface FormatTable {
  store_formats: { service: string; version: number };
}

/** Brings a service's tables up to date in one transaction, under a lock that other processes respect. */
export function migrate(engine: Engine<FormatTable>, service: string, steps: readonly Migration[]): Promise<void> {
  return engine.transact(async (tx) => {
    const untyped = tx as Kysely<unknown>;
    const createTable = tableMaker(untyped, engine.name);
    await engine.lock(tx, 'migrations');
    await createTable('store_formats', { service: text, version: int64 }, { key: ['service'], mayExist: true });
    await createTable('store_topics', { topic: text, version: int64 }, { key: ['topic'], mayExist: true });
    const stored = await tx.selectFrom('store_formats').selectAll().where('service', '=', service).executeTakeFirst();
    const version = stored?.version ?? 0;
    if (version === steps.length) return;
    if (version > steps.length) {
      throw new Error(
        `The ${service} store has format ${version}, but this release reads up to format ${steps.length}. ` +
          'A newer release wrote it: upgrade Hexgate.',
      );
    }
    for (const step of steps.slice(version)) await step(createTable, untyped, engine.name);
    await tx
      .insertInto('store_formats')
      .values({ service, version: steps.length })
      .onConflict((conflict) => conflict.column('service').doUpdateSet({ version: steps.length }))
      .execute();
  });
}
