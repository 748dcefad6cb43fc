import { batchesOf } from '../batches.ts';
import { DAY, MINUTE } from '../clock.ts';
import type { Job } from '../jobs.ts';
import { parseDomain } from './account.ts';
import { queueNotices } from './notices.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachUpstream } from './upstream.ts';
import { domainList } from './upstream-shapes.ts';

const LOOK_EVERY_MS = 10 * MINUTE;
/** A breach can be listed before its accounts are loaded, so it is searched again, ever more rarely, for this long. */
const NEWS_FOR_MS = 2 * DAY;
/** Noted with the first catalogue, so that even an empty one counts as seen. */
const FIRST_LOOK = '';

async function noteNewBreaches({ store, clock, catalogue }: LocalBreaches): Promise<void> {
  const { byName } = await catalogue.read();
  const rows = await store.db.selectFrom('breach_sightings').select('subject').execute();
  const seen = new Set(rows.map(({ subject }) => subject));
  const now = clock.now();
  const sightings = [FIRST_LOOK, ...byName.keys()]
    .filter((subject) => !seen.has(subject))
    .map((subject) => ({ subject, seen_at: now, due_at: seen.has(FIRST_LOOK) ? now : null }));
  if (sightings.length === 0) return;
  await store.write(async ({ db }) => {
    for await (const batch of batchesOf(sightings, 1000)) {
      await db
        .insertInto('breach_sightings')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

async function queueDueNews({ store, clock }: LocalBreaches, upstream: BreachUpstream, key: string): Promise<void> {
  const now = clock.now();
  const due = await store.db.selectFrom('breach_sightings').selectAll().where('due_at', '<=', now).execute();
  if (due.length === 0) return;
  const subscribed = await upstream.ask(key, '/api/v3/subscribeddomains', domainList);
  const domains = subscribed.flatMap(({ name }) => parseDomain(name) ?? []);
  for (const { subject, seen_at } of due) {
    const age = now - seen_at;
    await store.write(async (tx) => {
      await queueNotices(tx, subject, domains);
      const due_at = age < NEWS_FOR_MS ? now + Math.max(age, LOOK_EVERY_MS) : null;
      await tx.db.updateTable('breach_sightings').set({ due_at }).where('subject', '=', subject).execute();
    });
  }
}

/** When the upstream lists a new breach, queues a notice for everyone here who has proven one of `key`'s domains. */
export function upstreamNewsJob(local: LocalBreaches, upstream: BreachUpstream, key: string): Job {
  return {
    name: 'upstream breach news',
    everyMs: LOOK_EVERY_MS,
    async run() {
      await noteNewBreaches(local);
      await queueDueNews(local, upstream, key);
    },
  };
}
