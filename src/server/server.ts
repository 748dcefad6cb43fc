import cluster from 'node:cluster';
import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import { refuseIfHalfRestored } from '../domain/backup.ts';
import { SECOND } from '../domain/clock.ts';
import type { Domain } from '../domain/domain.ts';
import type { App } from '../rest/routes.ts';
import { buildApp } from './app.ts';
import { accessLog, type Observer } from './observers.ts';
import type { Settings } from './settings.ts';
import { startRedirects } from './transport-security.ts';

const DRAIN_MS = 20 * SECOND;

export interface Server {
  /** Finishes the requests and jobs under way. The domain stays open. */
  close(): Promise<void>;
}

/** Lets the requests under way finish, but not for ever. */
async function drain(app: App): Promise<void> {
  // A kept-alive connection would otherwise stay open after its last answer.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Listens, and runs the domain's background jobs. */
export async function startServer(domain: Domain, settings: Settings, log: Logger): Promise<Server> {
  await refuseIfHalfRestored(domain);
  const { host, port, metricsPort, redirectPort } = settings;
  const observers: Observer[] = log.isLevelEnabled('debug') ? [accessLog(log)] : [];
  const sideServers: HttpServer[] = [];
  if (metricsPort) {
    const { collectMetrics, serveMetrics } = await import('./metrics.ts');
    const metrics = collectMetrics();
    observers.push(metrics.observe);
    if (cluster.isPrimary) sideServers.push((await serveMetrics(metrics, host, metricsPort)).unref());
  }
  if (redirectPort) sideServers.push((await startRedirects(settings, redirectPort)).unref());

  const app = await buildApp(domain, settings, log, observers);
  await app.listen({ host, port, listenTextResolver: (url) => `Listening at ${url}` });
  const stop = new AbortController();
  const jobs = domain.jobs.runUntil(stop.signal, (job, error) =>
    log.error({ err: error, job: job.name }, 'A job failed'),
  );
  return {
    async close() {
      stop.abort();
      await Promise.all([drain(app), jobs]);
      for (const server of sideServers) server.close().closeAllConnections();
    },
  };
}
