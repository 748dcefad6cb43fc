import { type RawBuilder, sql } from 'kysely';
import { limitOf, prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import { pageOf } from '../../page.ts';
import type { MinerName, Payout, PayoutStatus } from '../miner.ts';
import { keyOf } from '../names.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { statementOf } from './statements.ts';
import { windowOf } from './window.ts';

// Payouts leave the database as one text, since the driver takes several times as long over as many rows.
// No text of an event has a control character, so a tab can part the fields.

const SEPARATOR = '\t';
const FIELDS_A_PAYOUT = 5;
/** How many a statement holds: a usual page, and one to show that more follow. */
const LATEST_KEPT = 16;

/** Some payouts of the miner whose statement the outer query reads, newest first. An id that is the txid is left out. */
function packed(
  condition: RawBuilder<unknown>,
  limit: RawBuilder<number>,
  skip: RawBuilder<number>,
): RawBuilder<string> {
  const separator = sql.lit(SEPARATOR);
  const payout = sql`concat_ws(${separator}, "time", coalesce(nullif(id, txid), ''), txid, amount, status)`;
  return sql`(
    select coalesce(string_agg(${payout}, ${separator} order by "time" desc, id desc), '')
    from (
      select "time", id, txid, amount, status from mining_payouts
      where miner_id = mining_statements.miner_id and ${condition}
      order by "time" desc, id desc limit ${limit} offset ${skip}
    ) as listed)`;
}

/** What a statement's `latest_payouts` must be. */
export const LATEST_PAYOUTS = packed(sql`true`, sql.lit(LATEST_KEPT), sql.lit(0));

function unpack(text: string, miner: MinerName): Payout[] {
  const fields = text.split(SEPARATOR);
  const payouts: Payout[] = [];
  for (let at = 0; at + FIELDS_A_PAYOUT <= fields.length; at += FIELDS_A_PAYOUT) {
    const txid = fields[at + 2] as string;
    payouts.push({
      miner,
      paidAt: Number(fields[at]),
      id: fields[at + 1] || txid,
      txid,
      amount: fields[at + 3] as string,
      status: fields[at + 4] as PayoutStatus,
    });
  }
  return payouts;
}

export function storedPayouts(store: MiningStore): Pick<MiningSource, 'payouts'> {
  const latestOf = prepareEach(store, (key) =>
    statementOf(store, key).select(['payout_count', 'latest_payouts as payouts']),
  );
  const windowsOf = prepareEach(
    store,
    (key, time: Slot<number>, id: Slot<string>, limit: Slot<number>, skip: Slot<number>) =>
      statementOf(store, key).select([
        'payout_count',
        packed(sql`("time", id) < (${time}, ${id})`, limitOf(limit), skip).as('payouts'),
      ]),
  );

  return {
    async payouts(names, request) {
      const { first, after, skip } = request;
      const keys = names.map(keyOf);
      const isLatest = first < LATEST_KEPT && !skip && typeof after !== 'string';
      const found = await (isLatest ? latestOf(keys) : windowsOf(keys, ...windowOf(request)));
      return names.map((miner, index) => {
        const statement = found[index]?.[0];
        const total = (): number => statement?.payout_count ?? 0;
        return pageOf(unpack(statement?.payouts ?? '', miner), first, ({ paidAt, id }) => [paidAt, id], total);
      });
    },
  };
}
