import { text } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import { createUser, setAdmin } from '../domain/accounts/administration.ts';
import { createKey } from '../domain/accounts/keys.ts';
import { listPlans, type Plan, updatePlan } from '../domain/accounts/plans.ts';
import { assignPlan } from '../domain/accounts/subscriptions.ts';
import { type User, userWithEmail } from '../domain/accounts/users.ts';
import { operator } from '../domain/caller.ts';
import type { Commands } from './commands.ts';

const TOP_LEVEL = 5;

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(value);
}

function describeUser({ email, isAdmin, subscription }: User): string {
  return `${email}: ${isAdmin ? 'administrator' : 'user'}, ${subscription?.plan.name ?? 'no plan'}`;
}

function describePlan({ level, name, rpm, maxDomainSize, hasStealerLogs }: Plan): string {
  const domains =
    maxDomainSize === null ? 'domains of any size' : `domains of up to ${maxDomainSize} breached accounts`;
  return `${level}  ${name}: ${rpm} searches a minute, ${domains}${hasStealerLogs ? ', stealer logs' : ''}`;
}

function addUserCommands(commands: Commands): void {
  const user = commands.program.command('user').description('Manage users');
  user
    .command('create <email>')
    .description('Create a user whose email counts as verified')
    .requiredOption('--password-stdin', 'read the password from standard input')
    .option('--admin', 'make the user an administrator')
    .option('--plan <level>', 'the plan, which renews by itself; 0 for none', wholeNumber, TOP_LEVEL)
    .action(async (email: string, { admin, plan }: { admin?: boolean; plan: number }) => {
      const password = (await text(commands.terminal.stdin)).replace(/\r?\n$/, '');
      const created = await commands.withDomain(({ accounts }) =>
        createUser(accounts, operator, { email, password, isAdmin: admin, level: plan || null }),
      );
      commands.print(`Created ${describeUser(created)}`);
    });
  user
    .command('update <email>')
    .description('Change the role or the plan of a user whose email is verified')
    .option('--admin', 'make the user an administrator')
    .option('--no-admin', 'take that role away')
    .option('--plan <level>', 'the plan, which renews by itself; 0 for none', wholeNumber)
    .action((email: string, { admin, plan }: { admin?: boolean; plan?: number }) =>
      commands.withDomain(async ({ accounts }) => {
        const { id } = await userWithEmail(accounts, email);
        if (plan !== undefined)
          await assignPlan(accounts, operator, { userId: id, level: plan || null, renewsItself: true });
        if (admin !== undefined) await setAdmin(accounts, operator, id, admin);
        commands.print(describeUser(await userWithEmail(accounts, email)));
      }),
    );
}

function addKeyCommands(commands: Commands): void {
  const key = commands.program.command('key').description('Manage API keys');
  key
    .command('create')
    .description('Create an API key, and print it this once')
    .requiredOption('--user <email>', 'its owner')
    .option('--name <name>', 'what to call it')
    .option('--feed', 'let it post mining events')
    .option('--network <network>', 'mainnet or testnet (default: HEXGATE_TON_NETWORK)')
    .option('--stdin', 'adopt a key that a client already has, from standard input')
    .action(async (options: { user: string; name?: string; feed?: boolean; network?: string; stdin?: boolean }) => {
      const secret = options.stdin ? (await text(commands.terminal.stdin)).trim() : undefined;
      const created = await commands.withDomain(async ({ accounts }) => {
        const { id } = await userWithEmail(accounts, options.user);
        return createKey(accounts, operator, id, { ...options, mayFeed: options.feed, secret });
      });
      commands.print(created.secret);
    });
}

interface PlanOptions {
  readonly name?: string;
  readonly description?: string;
  readonly rpm?: number;
  readonly domainSize?: number;
  readonly stealerLogs?: boolean;
}

function addPlanCommands(commands: Commands): void {
  const plan = commands.program.command('plan').description('Manage the plans of the breach service');
  plan
    .command('list')
    .description('Show every plan')
    .action(() =>
      commands.withDomain(async ({ accounts }) => commands.print(...(await listPlans(accounts)).map(describePlan))),
    );
  plan
    .command('update')
    .description('Change a plan for all who hold it')
    .argument('<level>', 'which plan', wholeNumber)
    .option('--name <name>', 'the name to show to people')
    .option('--description <text>', 'whom it is for')
    .option('--rpm <number>', 'searches a minute, for each key', wholeNumber)
    .option('--domain-size <number>', 'the breached accounts that a domain may have; 0 for no limit', wholeNumber)
    .option('--stealer-logs', 'include stealer logs')
    .option('--no-stealer-logs', 'leave them out')
    .action((level: number, { domainSize, stealerLogs, ...rest }: PlanOptions) =>
      commands.withDomain(async ({ accounts }) => {
        const changes = {
          ...rest,
          level,
          maxDomainSize: domainSize === 0 ? null : domainSize,
          hasStealerLogs: stealerLogs,
        };
        commands.print(describePlan(await updatePlan(accounts, operator, changes)));
      }),
    );
}

export function addAccountCommands(commands: Commands): void {
  addUserCommands(commands);
  addKeyCommands(commands);
  addPlanCommands(commands);
}
