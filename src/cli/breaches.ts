import { requireAccount } from '../domain/breaches/account.ts';
import { vouchForDomain, withdrawDomain } from '../domain/breaches/domains.ts';
import { importAccounts, importLogins } from '../domain/breaches/import-accounts.ts';
import type { CatalogueOptions } from '../domain/breaches/import-catalogue.ts';
import { importPaste } from '../domain/breaches/import-paste.ts';
import { optOut } from '../domain/breaches/opt-out.ts';
import { PASTE_SOURCES } from '../domain/breaches/paste.ts';
import { operator } from '../domain/caller.ts';
import { HOUR } from '../domain/clock.ts';
import { refuse } from '../domain/errors.ts';
import { writtenTime } from '../domain/written-time.ts';
import { readAccounts } from '../feeds/breaches/accounts.ts';
import { importCatalogueFile } from '../feeds/breaches/catalogue.ts';
import { readPaste } from '../feeds/breaches/paste.ts';
import { emailIn } from '../feeds/breaches/readings.ts';
import { readLogins } from '../feeds/breaches/stealer-logs.ts';
import { mirrorCatalogue } from '../feeds/breaches/sync.ts';
import type { Commands, SyncOptions } from './commands.ts';

const ACCOUNT_NOUNS = { email: 'email address', phone: 'phone number', username: 'username' } as const;

function parseDate(text: string): number {
  const time = writtenTime.safeParse(text).data;
  return (
    time ?? refuse('INVALID_INPUT', '--date is an ISO 8601 day or time, such as 2024-03-01 or 2024-03-01T09:30:00Z.')
  );
}

function addImports(commands: Commands): void {
  const imports = commands.group('import');
  imports
    .command('breaches <file>')
    .description('A catalogue, as the JSON of /api/v3/breaches')
    .option('--clear-flags', 'let the file take the sensitive or retired flag off a stored breach')
    .action((file: string, options: CatalogueOptions) =>
      commands.importFile(file, ({ breaches }, input) => importCatalogueFile(breaches, input, options)),
    );
  imports
    .command('accounts <file>')
    .description('The accounts in a breach: a list, a CSV export or account:password lines')
    .requiredOption('--breach <name>', 'its name in the catalogue')
    .option('--column <title-or-number>', 'the column that holds the accounts')
    .action((file: string, { breach, column }: { breach: string; column?: string }) =>
      commands.importFile(file, ({ breaches }, input, progress) =>
        importAccounts(breaches, operator, breach, { read: (report) => readAccounts(input, column, report), progress }),
      ),
    );
  imports
    .command('stealer-logs <file>')
    .description('Websites and email addresses: CSV, or url:login:password lines')
    .requiredOption('--breach <name>', 'the breach in the catalogue that they belong to')
    .action((file: string, { breach }: { breach: string }) =>
      commands.importFile(file, ({ breaches }, input, progress) =>
        importLogins(breaches, operator, breach, { read: (report) => readLogins(input, report), progress }),
      ),
    );
  imports
    .command('paste <file>')
    .description('The email addresses found in a paste')
    .requiredOption('--source <source>', `one of ${PASTE_SOURCES.join(', ')}`)
    .requiredOption('--id <id>', 'its id at the source')
    .option('--title <title>', 'its title')
    .option('--date <date>', 'when it was posted, in ISO 8601', parseDate)
    .action((file: string, { date, ...paste }: { source: string; id: string; title?: string; date?: number }) =>
      commands.importFile(file, ({ breaches }, input, progress) =>
        importPaste(
          breaches,
          operator,
          { ...paste, postedAt: date },
          { read: (report) => readPaste(input, report), progress },
        ),
      ),
    );
}

export function addBreachCommands(commands: Commands): void {
  addImports(commands);
  commands
    .syncCommand('breaches', 'the base URL of a server that answers /api/v3/breaches')
    .description('The breach catalogue, from any server that publishes one')
    .action(({ from, follow }: SyncOptions) =>
      commands.sync({ feed: 'sync breaches', follow, everyMs: HOUR }, (domain, _, signal) =>
        mirrorCatalogue(domain, from, signal),
      ),
    );
  const domains = commands.program.command('domain').description('Manage the domains that users may search');
  domains
    .command('verify <domain>')
    .description('Vouch that a user controls a domain')
    .requiredOption('--user <email>', 'the user')
    .action(async (domain: string, { user }: { user: string }) => {
      const name = await commands.withDomain(({ breaches }) => vouchForDomain(breaches, operator, { domain, user }));
      commands.print(`${user} may now search ${name}.`);
    });
  domains
    .command('withdraw <domain>')
    .description('Take a domain from a user, however it was proved')
    .requiredOption('--user <email>', 'the user')
    .action(async (domain: string, { user }: { user: string }) => {
      const name = await commands.withDomain(({ breaches }) => withdrawDomain(breaches, operator, { domain, user }));
      commands.print(`${user} may no longer search ${name}.`);
    });
  commands.program
    .command('opt-out <account>')
    .description('Remove an account from every search, now and after later imports')
    .action(async (account: string) => {
      const email = emailIn(account.trim());
      const text = email ? `${email.alias}@${email.domain}` : account;
      await commands.withDomain(({ breaches }) => optOut(breaches, operator, text));
      // A mistyped address is a valid username, and only this shows that the address itself stays.
      commands.print(`The ${ACCOUNT_NOUNS[requireAccount(text).kind]} has opted out.`);
    });
}
