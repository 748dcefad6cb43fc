import { HOUR } from '../domain/clock.ts';
import { mirrorCatalogue } from '../feeds/breach-sync.ts';
import type { Commands } from './commands.ts';

interface SyncOptions {
  from: string;
  follow?: boolean;
}

export function addSyncCommands(commands: Commands): void {
  commands
    .syncCommand('breaches', 'the base URL of a server that answers /api/v3/breaches')
    .description('The breach catalogue, from any server that publishes one')
    .action(({ from, follow }: SyncOptions) =>
      commands.sync({ feed: 'sync breaches', follow, everyMs: HOUR }, (domain, _, signal) =>
        mirrorCatalogue(domain, from, signal),
      ),
    );
}
