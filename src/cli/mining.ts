import { operator } from '../domain/caller.ts';
import { importEvents } from '../domain/mining/ingest/file.ts';
import { readLines } from '../feeds/text.ts';
import type { Commands } from './commands.ts';

export function addMiningCommands(commands: Commands): void {
  commands
    .group('import')
    .command('mining <file>')
    .description('Mining events, one JSON object a line. Only what is new in the file is counted')
    .action((file: string) =>
      commands.importFile(file, (domain, input) => importEvents(domain.mining, operator, readLines(input))),
    );
}
