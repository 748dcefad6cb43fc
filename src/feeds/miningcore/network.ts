import { sql } from 'kysely';
import { CREATED } from './database.ts';
import { catchUp, type Pass, type PoolRecord } from './pass.ts';
import { nextStretch, UNREAD } from './tail.ts';

export async function syncNetwork(pass: Pass): Promise<void> {
  await catchUp(pass, 'network readings', UNREAD, async ({ snapshot, state, store }) => {
    const { condition, tail, isLast } = await nextStretch(snapshot, 'poolstats', state, pass.now);
    // The difficulty is 0 until Miningcore has heard from its node.
    const readings = await snapshot.rows<PoolRecord>(sql`
      select 'network' as type, ${CREATED} / 1000.0 as time, networkhashrate as hashrate,
        networkdifficulty as difficulty, blockheight as height
      from poolstats where poolid = ${pass.poolId} and ${condition} and networkdifficulty > 0 order by id`);
    await store(readings, tail);
    return isLast;
  });
}
