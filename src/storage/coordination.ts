import type { Migration } from './migrations.ts';
import type { Storage } from './storage.ts';
import { int32, int64, text } from './table.ts';

interface CoordinationTables {
  leases: { name: string; holder: string; expires_at: number };
}

const migrations: Migration[] = [
  async (createTable) => {
    await createTable('leases', { name: text, holder: text, expires_at: int64 }, { key: ['name'] });
    // In the shape that rate-limiter-flexible expects. Created here, so that processes which start together cannot race.
    await createTable('quota_counters', { key: text, points: int32, expire: int64.optional }, { key: ['key'] });
  },
];

/** The name of the store that holds nothing worth keeping in a backup. */
export const COORDINATION = 'coordination';

/** Rights that one process at a time holds, and that pass to another when it stops renewing them. */
export interface Leases {
  /** Takes or renews a lease. False while another holds it. */
  hold(name: string, holder: string, now: number, forMs: number): Promise<boolean>;
  release(name: string, holder: string): Promise<void>;
  isHeld(name: string, now: number): Promise<boolean>;
}

export async function openLeases(storage: Storage): Promise<Leases> {
  const store = await storage.open<CoordinationTables>(COORDINATION, migrations);
  return {
    async hold(name, holder, now, forMs) {
      const lease = { holder, expires_at: now + forMs };
      const held = await store.write(({ db }) =>
        db
          .insertInto('leases')
          .values({ name, ...lease })
          .onConflict((conflict) =>
            conflict
              .column('name')
              .doUpdateSet(lease)
              .where((row) => row.or([row('leases.holder', '=', holder), row('leases.expires_at', '<', now)])),
          )
          .returning('name')
          .execute(),
      );
      return held.length > 0;
    },
    async isHeld(name, now) {
      const held = store.db.selectFrom('leases').select('name').where('name', '=', name).where('expires_at', '>=', now);
      return (await held.execute()).length > 0;
    },
    async release(name, holder) {
      await store.write(({ db }) =>
        db.deleteFrom('leases').where('name', '=', name).where('holder', '=', holder).execute(),
      );
    },
  };
}
