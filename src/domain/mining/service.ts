import { onUserDeleted } from '../accounts/events.ts';
import type { Accounts } from '../accounts/service.ts';
import { type Clock, MINUTE, SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import type { Job } from '../jobs.ts';
import { defineQuota, type Quota } from '../quota.ts';
import { finishJournal, oldestStep } from './ingest/journal.ts';
import { dropExpired } from './retention.ts';
import type { MiningSource } from './source.ts';
import { type MiningTopics, storedSource } from './stored/source.ts';
import { type MiningStore, type MiningTables, migrations } from './tables.ts';
import { GUESS_WINDOW_SECONDS } from './thresholds.ts';
import { type MiningUpstream, miningUpstream } from './upstream/source.ts';
import { forgetWatcher } from './watching.ts';

export interface Mining {
  readonly accounts: Accounts;
  readonly clock: Clock;
  readonly store: MiningStore;
  readonly topics: MiningTopics;
  readonly source: MiningSource;
  /** If there is one, `source` is its own. */
  readonly upstream: MiningUpstream | undefined;
  /** Guesses at a miner's IP address. */
  readonly guesses: Quota;
}

/** A step that is still the oldest after a second has lost its process. */
function journalJob(mining: Mining): Job {
  let seen: number | undefined;
  return {
    name: 'mining journal',
    everyMs: SECOND,
    async run(signal) {
      const oldest = (await oldestStep(mining))?.id;
      if (oldest !== undefined && oldest === seen) await finishJournal(mining, signal);
      seen = oldest;
    },
  };
}

/** Keeps every pool's figures remembered, so that requests seldom wait for them. */
function indexJob(source: MiningSource): Job {
  return {
    name: 'mining index',
    inEveryProcess: true,
    everyMs: SECOND,
    async run() {
      const pools = await source.pools();
      await source.figures([...pools.values()]);
    },
  };
}

export async function openMining(environment: Environment, accounts: Accounts): Promise<Mining> {
  const { settings, storage, clock, counters, jobs } = environment;
  const store = await storage.open<MiningTables>('mining', migrations);
  const topics = {
    pools: store.topic('pools'),
    work: store.topic('work', { minIntervalMs: SECOND }),
    blocks: store.topic('blocks'),
    money: store.topic('money'),
    readings: store.topic('readings'),
  };
  const upstream = settings.miningUpstream ? miningUpstream(environment, settings.miningUpstream) : undefined;
  const source = upstream?.source ?? storedSource(store, clock, topics);
  const guesses = defineQuota(counters, {
    name: 'mining.guesses',
    windowSeconds: GUESS_WINDOW_SECONDS,
    refusal: (seconds) => `Too many wrong IP addresses. Try again in ${seconds} seconds.`,
  });
  const mining = { accounts, clock, store, topics, source, upstream, guesses };

  onUserDeleted(accounts, (userId) => forgetWatcher(mining, userId));
  if (upstream) return mining;
  jobs.add(journalJob(mining));
  jobs.add({ name: 'mining retention', everyMs: 10 * MINUTE, run: (signal) => dropExpired(mining, signal) });
  jobs.add(indexJob(source));
  return mining;
}
