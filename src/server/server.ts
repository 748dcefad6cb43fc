import type { Logger } from 'pino';
import type { Domain } from '../domain/domain.ts';
import { buildApp } from './app.ts';
import type { Settings } from './settings.ts';

export interface Server {
  /** Finishes the requests and jobs under way. The domain stays open. */
  close(): Promise<void>;
}

/** Listens, and runs the domain's background jobs. */
export async function startServer(domain: Domain, settings: Settings, log: Logger): Promise<Server> {
  const app = await buildApp(domain, settings, log);
  await app.listen({ host: settings.host, port: settings.port, listenTextResolver: (url) => `Listening at ${url}` });
  const stop = new AbortController();
  const jobs = domain.jobs.runUntil(stop.signal, (job, error) =>
    log.error({ err: error, job: job.name }, 'A job failed'),
  );
  return {
    async close() {
      stop.abort();
      await Promise.all([app.close(), jobs]);
    },
  };
}
