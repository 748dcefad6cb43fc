import type { Generated } from 'kysely';
import type { Migration } from '../../storage/migrations.ts';

export interface BreachTables {
  /** The catalogue is always read whole, so a breach is one JSON document. */
  breaches: { id: Generated<number>; name_key: string; document: string };
}

export const migrations: Migration[] = [
  async (db, types) => {
    await db.schema
      .createTable('breaches')
      .addColumn('id', types.serialKey)
      .addColumn('name_key', types.text, (column) => column.notNull().unique())
      .addColumn('document', types.text, (column) => column.notNull())
      .execute();
  },
];
