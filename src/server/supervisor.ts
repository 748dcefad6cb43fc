import cluster from 'node:cluster';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { RateLimiterClusterMaster } from 'rate-limiter-flexible';
import type { Settings } from './settings.ts';

const RESTART_DELAY_MS = 500;

/** Runs this same command in several workers until `signal` aborts, keeps their quota counters, and replaces any that dies. */
export async function superviseWorkers(settings: Settings, log: Logger, signal: AbortSignal): Promise<void> {
  new RateLimiterClusterMaster();
  if (settings.metricsPort) {
    const { serveMetrics, workerMetrics } = await import('./metrics.ts');
    (await serveMetrics(workerMetrics(), settings.host, settings.metricsPort)).unref();
  }
  const failed = new AbortController();
  const stop = AbortSignal.any([signal, failed.signal]);
  // A message and not a signal: a terminal's interrupt reaches the workers too, and a second signal would cut them short.
  stop.addEventListener('abort', () => {
    for (const worker of Object.values(cluster.workers ?? {})) worker?.send('stop', () => undefined);
  });
  let hasStarted = false;
  cluster.on('listening', (worker) => {
    hasStarted = true;
    if (stop.aborted) worker.send('stop', () => undefined);
  });

  async function keepOneAlive(): Promise<void> {
    while (!stop.aborted) {
      const [code, cause] = await once(cluster.fork(), 'exit');
      if (stop.aborted) return;
      if (!hasStarted) return failed.abort();
      log.error({ code, signal: cause }, 'A worker ended, and is being replaced');
      await sleep(RESTART_DELAY_MS);
    }
  }

  await Promise.all(Array.from({ length: settings.workers }, keepOneAlive));
  if (failed.signal.aborted) throw new Error('The workers could not start.');
}
