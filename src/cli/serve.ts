import cluster from 'node:cluster';
import { once } from 'node:events';
import type { Domain } from '../domain/domain.ts';
import { createLog } from '../server/log.ts';
import { readSettings, type Settings } from '../server/settings.ts';
import { superviseWorkers } from '../server/supervisor.ts';
import type { Commands } from './commands.ts';
import { frugally } from './frugally.ts';
import type { Terminal } from './terminal.ts';

export async function serveUntilStopped(
  domain: Domain,
  settings: Settings,
  terminal: Terminal,
  onReady?: () => void,
): Promise<void> {
  const stopped = once(terminal.stopSignal(), 'abort');
  const server = await frugally(async () => {
    // Loaded here, so that the other commands start without the HTTP and GraphQL libraries.
    const { startServer } = await import('../server/server.ts');
    return startServer(domain, settings, createLog(settings, terminal.stderr));
  });
  onReady?.();
  await stopped;
  await server.close();
}

export function serve(commands: Commands): Promise<void> {
  const { terminal } = commands;
  const settings = { ...readSettings(terminal.env), mapsFiles: true };
  return settings.workers > 1 && cluster.isPrimary
    ? superviseWorkers(settings, createLog(settings, terminal.stderr), terminal.stopSignal())
    : commands.withDomain((domain) => serveUntilStopped(domain, settings, terminal), settings);
}
