import { setImmediate as nextTurn } from 'node:timers/promises';
import { upsert } from '../../../storage/upsert.ts';
import type { Caller } from '../../caller.ts';
import { DAY } from '../../clock.ts';
import { refuse } from '../../errors.ts';
import { digestOf } from '../../secrets.ts';
import { requireOwnData } from '../reads.ts';
import type { Mining } from '../service.ts';
import { EventBatch } from './batch.ts';
import { commitBatch, finishJournal, type Receipt } from './journal.ts';

export const RETRY_WINDOW_MS = 7 * DAY;
const LINES_A_TURN = 5000;

/** Who may feed events and read thresholds. Returns a name for them that outlives a change of keys. */
export function requireFeed({ isOperator, key }: Caller): string {
  if (isOperator) return 'operator';
  if (key?.status !== 'issued') return refuse('UNAUTHENTICATED', 'Send a valid API key in the X-API-Key header.');
  if (!key.mayFeed) refuse('FORBIDDEN', 'This key is not for feeds. Make one with `hexgate key create --feed`.');
  return `user ${key.userId}`;
}

function receiptFor({ clock }: Mining, key: string, body: string): Receipt {
  const digest = digestOf(body);
  return async ({ db }) => {
    const time = clock.now();
    const known = await db.selectFrom('mining_posts').selectAll().where('key', '=', key).executeTakeFirst();
    if (!known || known.time < time - RETRY_WINDOW_MS) {
      await upsert(db, 'mining_posts', ['key'], [{ key, digest, time }]);
      return true;
    }
    if (known.digest !== digest)
      refuse('CONFLICT', 'This key was used for another body.', { field: 'Idempotency-Key' });
    return false;
  };
}

/** Stores all the events of `body`, one a line, or none. */
export async function postEvents(
  mining: Mining,
  caller: Caller,
  body: string,
  idempotencyKey?: string,
): Promise<{ events: number; expired: number; isRepeat: boolean }> {
  const feed = requireFeed(caller);
  requireOwnData(mining);
  const batch = new EventBatch(mining);
  for (const [index, line] of body.split('\n').entries()) {
    const text = line.trim();
    if (text !== '') batch.addLine(text, index + 1);
    if ((index + 1) % LINES_A_TURN === 0) await nextTurn();
  }
  const receipt = idempotencyKey ? receiptFor(mining, digestOf(`${feed}\n${idempotencyKey}`), body) : undefined;
  const isRepeat = (await commitBatch(mining, batch, receipt)) === null;
  // The first attempt may have been cut short.
  if (isRepeat) await finishJournal(mining);
  return { events: batch.events, expired: batch.expired, isRepeat };
}
