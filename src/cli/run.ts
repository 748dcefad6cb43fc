import { Command, CommanderError } from 'commander';
import { messageOf } from '../domain/errors.ts';
import { addAccountCommands } from './accounts.ts';
import { addBackupCommands } from './backup.ts';
import { addBreachCommands } from './breaches.ts';
import { Commands } from './commands.ts';
import { addMiningCommands } from './mining.ts';
import { addOAuthCommands } from './oauth.ts';
import { addPasswordCommands } from './passwords.ts';
import { addRepoCommands } from './repos.ts';
import { serve } from './serve.ts';
import type { Terminal } from './terminal.ts';

const SERVICES = [
  addBreachCommands,
  addPasswordCommands,
  addMiningCommands,
  addRepoCommands,
  addOAuthCommands,
  addAccountCommands,
  addBackupCommands,
];

function buildProgram(terminal: Terminal): Command {
  const program = new Command('hexgate')
    .description(
      'Six services behind one GraphQL graph and their original REST paths. Settings are HEXGATE_* variables.',
    )
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    });
  const commands = new Commands(program, terminal);
  program
    .command('serve')
    .description('Serve what is stored')
    .action(() => serve(commands));
  program
    .command('demo')
    .description('Serve invented data from a temporary folder')
    .action(async () => (await import('./demo/demo.ts')).runDemo(commands));
  for (const addCommands of SERVICES) addCommands(commands);
  return program;
}

/** Runs one command line, and resolves to its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await buildProgram(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    terminal.stderr.write(`hexgate: ${messageOf(error)}\n`);
    return 1;
  }
}
