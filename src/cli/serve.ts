import { once } from 'node:events';
import type { Domain } from '../domain/domain.ts';
import { createLog } from '../server/log.ts';
import type { Settings } from '../server/settings.ts';
import type { Terminal } from './terminal.ts';

export async function serveUntilStopped(
  domain: Domain,
  settings: Settings,
  terminal: Terminal,
  onReady?: () => void,
): Promise<void> {
  const stopped = once(terminal.stopSignal(), 'abort');
  // Loaded here, so that the other commands start without the HTTP and GraphQL libraries.
  const { startServer } = await import('../server/server.ts');
  const server = await startServer(domain, settings, createLog(settings, terminal.stderr));
  onReady?.();
  await stopped;
  await server.close();
}
