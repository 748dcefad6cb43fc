import { ok } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { miningcoreSchema } from '../../test/sync/miningcore/schema.ts';
import { type Bench, type Contender, HEXGATE } from '../support/bench.ts';
import { addressAt, USER } from '../support/breaches.ts';
import { shareOf, WORKERS } from '../support/mining.ts';
import { DOMAIN, member, REDIRECT_URI } from './crowd.ts';
import { type Data, MINER_IP } from './data.ts';
import type { Timings } from './timings.ts';

const WITH_POSTGRES = fileURLToPath(new URL('../../.ci/with-postgres', import.meta.url));

/** Times `command` with the arguments in `rest`, and throws if it fails or skips a record. */
export type TimeCommand = (command: string, rest?: string, lines?: readonly string[]) => Promise<void>;

export function commandTimer(bench: Bench, timings: Timings): TimeCommand {
  return async (command, rest = '', lines = []) => {
    const run = await bench.command(`${command} ${rest}`.trim().split(' '), { stdin: lines.join('\n') });
    ok(!/[1-9][\d,]* skipped/.test(run.stdout), `${command} skipped records: ${run.stdout}`);
    timings.commands.set(command, run);
  };
}

/** Times a server's start. */
export async function timeStart(timings: Timings, command: string, starting: Promise<Contender>): Promise<Contender> {
  const server = await starting;
  const [seconds, cpuSeconds] = [server.readyMs / 1000, server.cpuMs() / 1000];
  timings.commands.set(command, { seconds, cpuSeconds, megabytes: await server.megabytes('VmHWM') });
  return server;
}

/** Files that grow with the scale: one account in a hundred, a client for one user in ten, a share of every worker. */
export async function timeImports(time: TimeCommand, { accountCount, breaches, miners }: Data): Promise<void> {
  const victims = Array.from({ length: accountCount / 100 }, (_, index) => addressAt(index));
  const logins = victims.map((email, index) => `https://${addressAt(index + 1).split('@')[1]}/:${email}:secret`);
  await time('import stealer-logs', `- --breach ${breaches[1]}`, logins);
  await time('import paste', '- --source Pastebin --id bench', victims);

  const clients = Array.from({ length: miners.length / 10 }, (_, index) => {
    return `imported${index},App,${member(index + 1).email},public,${REDIRECT_URI},PROFILE_READ`;
  });
  await time('import oauth-clients', '-', ['clientId,name,owner,type,redirectUris,scopes', ...clients]);

  const now = Date.now();
  const shares = miners.flatMap((miner) =>
    WORKERS.map((_, rig) => JSON.stringify({ ...shareOf(miner, rig, now), ip: MINER_IP })),
  );
  await time('import mining', '-', shares);
}

export async function timeAdministration(time: TimeCommand, { accountCount }: Data): Promise<void> {
  const email = `operator${Date.now()}@example.com`;
  await time('user create', `${email} --password-stdin`, [USER.password]);
  await time('user update', `${email} --plan 4 --admin`);
  await time('key create', `--user ${email}`);
  await time('plan list');
  await time('plan update', '2 --rpm 60');
  await time('domain verify', `${DOMAIN} --user ${email}`);
  await time('domain withdraw', `${DOMAIN} --user ${email}`);
  await time('opt-out', addressAt(accountCount - 1));
}

/** The source of breaches and passwords is the server itself. Miningcore has a share of each miner of one pool. */
export async function timeSyncs(time: TimeCommand, { miners }: Data, { url }: Contender): Promise<void> {
  await time('sync breaches', `--from ${url}`);
  await time('sync passwords', `--from ${url} --prefixes 00000-003FF`);

  const cluster = spawn(WITH_POSTGRES, ['sh', '-c', 'echo $TEST_DATABASE_URL; cat'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    const [printed] = await once(cluster.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const from = String(printed).trim();
    const miningcore = new pg.Client(from);
    await miningcore.connect();
    await miningcore.query(miningcoreSchema('timestamptz'));
    await miningcore.query(`insert into poolstats (poolid, created) values ('coin0', now() - interval '1 hour')`);
    await miningcore.query(
      `insert into shares (poolid, difficulty, miner, worker, ipaddress, created)
       select 'coin0', 4096, miner, 'rig-1', $2, now() - interval '1 minute' from unnest($1::text[]) as miner`,
      [miners.filter(({ coin }) => coin === 'coin0').map(({ address }) => address), MINER_IP],
    );
    await miningcore.end();
    await time('sync miningcore', `--from ${from} --pool coin0`);
  } finally {
    cluster.stdin.end();
  }
}

/** For when no server is running. */
export async function timeOffline(time: TimeCommand, bench: Bench, timings: Timings): Promise<void> {
  const demo = bench.start('The demo', () => [process.execPath, HEXGATE, 'demo'], { TMPDIR: bench.folder });
  await (await timeStart(timings, 'demo', demo)).stop();
  const folder = join(bench.folder, 'backup');
  await time('backup', folder);
  await time('restore', `${folder} --replace`);
}
