import { backUp, restore } from '../domain/backup.ts';
import type { Domain } from '../domain/domain.ts';
import type { Commands } from './commands.ts';
import { withProgress } from './progress.ts';

export function addBackupCommands(commands: Commands): void {
  async function copy(
    done: string,
    work: (domain: Domain, onRows: (count: number) => void) => Promise<void>,
  ): Promise<void> {
    let rows = 0;
    await commands.withDomain((domain) =>
      withProgress(commands.terminal.stderr, (progress) => {
        progress.stage('Copying', 'rows');
        return work(domain, (count) => {
          rows += count;
          progress.advance(count);
        });
      }),
    );
    commands.print(`${done} ${rows.toLocaleString('en')} rows.`);
  }

  commands.program
    .command('backup <folder>')
    .description('Write a consistent copy of everything into a new folder. Servers may keep running')
    .option('--no-passwords', 'leave out the password ranges')
    .action((folder: string, { passwords }: { passwords: boolean }) =>
      copy('Backed up', (domain, onRows) => backUp(domain, folder, { withPasswords: passwords }, onRows)),
    );

  commands.program
    .command('restore <folder>')
    .description('Load a backup into the configured store, of either engine. Stop the servers first')
    .option('--replace', 'discard what the store holds now', false)
    .action((folder: string, options: { replace: boolean }) =>
      copy('Restored', (domain, onRows) => restore(domain, folder, options, onRows)),
    );
}
