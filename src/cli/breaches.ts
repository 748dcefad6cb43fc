import { importCatalogueFile } from '../feeds/breach-catalogue.ts';
import type { Commands } from './commands.ts';

export function addBreachCommands(commands: Commands): void {
  commands
    .group('import')
    .command('breaches <file>')
    .description('A catalogue, as the JSON of /api/v3/breaches')
    .action((file: string) =>
      commands.importFile(file, (domain, input) => importCatalogueFile(domain.breaches, input)),
    );
}
