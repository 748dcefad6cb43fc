import { setFlagsFromString } from 'node:v8';
import { operator } from '../domain/caller.ts';
import { importEvents } from '../domain/mining/ingest/file.ts';
import { readLines } from '../feeds/text.ts';
import type { Commands } from './commands.ts';

export function addMiningCommands(commands: Commands): void {
  commands
    .group('import')
    .command('mining <file>')
    .description('Mining events, one JSON object a line. Only what is new in the file is counted')
    .action((file: string) => {
      // One collection that finds a miner's cells alive makes V8 put all later cells in old memory, which doubles the heap.
      setFlagsFromString('--no-allocation-site-pretenuring');
      return commands.importFile(file, (domain, input) => importEvents(domain.mining, operator, readLines(input)));
    });
}
