import cluster from 'node:cluster';
import { hash } from 'node:crypto';
import {
  type RateLimiterAbstract,
  RateLimiterCluster,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRedis,
} from 'rate-limiter-flexible';

const REDIS_TIMEOUT_MS = 2000;

type Counter = Pick<RateLimiterAbstract, 'penalty'>;
type Options = { keyPrefix: string; duration: number; points: number };

/** Counts uses per holder in fixed windows. The limit is the quota's to apply, because plans differ. */
export interface Counters {
  open(name: string, windowSeconds: number): Counter;
  close(): Promise<void>;
}

export interface CounterLocation {
  readonly databaseUrl?: string | undefined;
  readonly redisUrl?: string | undefined;
}

function countersOf(create: (options: Options) => Counter, close = (): Promise<void> => Promise.resolve()): Counters {
  return { open: (name, duration) => create({ keyPrefix: name, duration, points: Number.MAX_SAFE_INTEGER }), close };
}

/** A holder may be an email address, which has no business in a store of counters. */
function byDigest(counter: Counter): Counter {
  return { penalty: (holder, points) => counter.penalty(hash('sha256', String(holder), 'base64url'), points) };
}

async function inRedis(url: string): Promise<Counters> {
  const { Redis } = await import('ioredis');
  // A command fails within a moment while Redis is away, and the client reconnects by itself.
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: 1,
    commandTimeout: REDIS_TIMEOUT_MS,
    retryStrategy: () => 200,
  });
  redis.on('error', () => undefined);
  return countersOf(
    (options) =>
      byDigest(new RateLimiterRedis({ ...options, keyPrefix: `hexgate:${options.keyPrefix}`, storeClient: redis })),
    async () => redis.disconnect(),
  );
}

/** On connections of their own, whose commits do not wait for the disk: a crash forgets under a second of counts. */
async function inPostgres(url: string): Promise<Counters> {
  const pool = (await import('./postgres.ts')).createPool(url, {
    max: 4,
    onConnect: (client) => client.query('set synchronous_commit = off'),
  });
  const table = { storeClient: pool, storeType: 'pool', tableName: 'quota_counters', tableCreated: true };
  return countersOf(
    (options) => byDigest(new RateLimiterPostgres({ ...options, ...table })),
    () => pool.end(),
  );
}

/** In the nearest place that every process of the installation shares. */
export async function openCounters({ redisUrl, databaseUrl }: CounterLocation): Promise<Counters> {
  if (redisUrl) return inRedis(redisUrl);
  if (databaseUrl) return inPostgres(databaseUrl);
  return countersOf((options) => (cluster.isWorker ? new RateLimiterCluster(options) : new RateLimiterMemory(options)));
}
