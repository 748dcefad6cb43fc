import { Option } from 'commander';
import { operator } from '../domain/caller.ts';
import { DAY } from '../domain/clock.ts';
import { HASH_TYPES, type HashType, parseSpan } from '../domain/passwords/hash.ts';
import { mirrorRanges } from '../domain/passwords/mirror.ts';
import { RangeServer } from '../domain/passwords/range-server.ts';
import { importHashFile } from '../feeds/passwords/hash-list.ts';
import { importRangeFolder, isFolder } from '../feeds/passwords/range-folder.ts';
import { importWordList } from '../feeds/passwords/word-list.ts';
import type { Commands, SyncOptions } from './commands.ts';

interface RangeOptions extends SyncOptions {
  type: HashType;
  prefixes: string;
}

export function addPasswordCommands(commands: Commands): void {
  commands
    .group('import')
    .command('passwords <file-or-folder>')
    .description('HASH:COUNT lines in any order, or a folder of ranges; SHA-1 or NTLM by length')
    .option('--plain', 'the file has a password a line: hash each both ways')
    .action(async (path: string, { plain }: { plain?: boolean }) => {
      if (!plain && (await isFolder(path))) {
        return commands.report((domain, progress) => importRangeFolder(domain.passwords, path, progress));
      }
      const importFile = plain ? importWordList : importHashFile;
      return commands.importFile(path, (domain, input, progress) => importFile(domain.passwords, input, progress));
    });

  commands
    .syncCommand('passwords', 'the base URL of a server that answers /range/{prefix}')
    .description('Password ranges, from any server that speaks the range API')
    .addOption(new Option('--type <type>', 'which hashes').choices(HASH_TYPES).default('sha1'))
    .option('--prefixes <first-last>', 'only this span of prefixes', '00000-FFFFF')
    .action(({ from, follow, type, prefixes }: RangeOptions) => {
      const span = parseSpan(type, prefixes);
      const feed = type === 'sha1' ? 'sync passwords' : `sync passwords --type ${type}`;
      return commands.sync({ feed, follow, everyMs: DAY }, (domain, progress, signal) => {
        const server = new RangeServer(domain, 'The source', from);
        progress.stage('Fetching', 'ranges', span.last - span.first + 1);
        return mirrorRanges(domain.passwords, operator, { server, span, signal, onPrefix: () => progress.advance(1) });
      });
    });
}
