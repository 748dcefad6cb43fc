import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { freePort } from '../../support/installation.ts';

const run = promisify(execFile);
const POSTGRES_RELEASES = '/usr/lib/postgresql';

async function folderForTest() {
  const folder = await mkdtemp(join(tmpdir(), 'hexgate-daemon-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A full disk that needs no special rights: the processes can write no file beyond `bytes`. */
export async function limitFiles(pids: number[], bytes: number | 'unlimited', owner = {}) {
  for (const pid of pids) await run('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`], owner);
}

/** PostgreSQL refuses to run as root. */
async function postgresOwner(folder: string) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = await Promise.all(
    ['-u', '-g'].map(async (flag) => Number((await run('id', [flag, 'postgres'])).stdout)),
  );
  await chown(folder, uid, gid);
  return { uid, gid };
}

/** A PostgreSQL of the running test's own, which it may stop and start. */
export async function postgresForTest() {
  const folder = await folderForTest();
  const owner = await postgresOwner(folder);
  const release = Math.max(...(await readdir(POSTGRES_RELEASES)).map(Number));
  const call = (program: string, ...args: string[]) =>
    run(`${POSTGRES_RELEASES}/${release}/bin/${program}`, ['-D', 'data', ...args], { cwd: folder, ...owner });
  const urlAt = (port: number) => `postgres://hexgate@127.0.0.1:${port}/postgres`;
  const port = await freePort();

  const postgres = {
    url: urlAt(port),
    async start(at = port) {
      await call('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-h 127.0.0.1 -p ${at} -k '' -c fsync=off`);
      return urlAt(at);
    },
    /** `immediate` is a crash: the next start replays the log. */
    stop: (mode = 'immediate') => call('pg_ctl', 'stop', '-w', '-m', mode),
    /** Makes it refuse every write, as a standby does after a failover, or accept them again. */
    async setReadOnly(isReadOnly: boolean) {
      await postgres.query(`alter system set default_transaction_read_only = ${isReadOnly}`);
      await postgres.query('select pg_reload_conf()');
    },
    /** Once its log cannot be written, PostgreSQL shuts down. Resolves when it has. */
    async fillDisk() {
      const [postmaster] = (await readFile(join(folder, 'data/postmaster.pid'), 'utf8')).split('\n');
      await limitFiles([Number(postmaster)], 0, owner);
      const [{ pid }] = await postgres.query(`select pid from pg_stat_activity where backend_type = 'walwriter'`);
      await limitFiles([pid], 0, owner);
    },
    isRunning: () => call('pg_ctl', 'status').then(Boolean, () => false),
    async query(text: string) {
      const client = new pg.Client(postgres.url).on('error', () => undefined);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
  };
  await call('initdb', '-U', 'hexgate', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  onTestFinished(async () => void ((await postgres.isRunning()) && (await postgres.stop())));
  await postgres.start();
  return postgres;
}

/** A Redis of the running test's own, which keeps its keys over a kill. */
export async function redisForTest() {
  const folder = await folderForTest();
  const port = await freePort();
  let child: ChildProcess;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--appendonly', 'yes'], {
        cwd: folder,
      });
      for await (const line of createInterface(child.stdout)) if (line.includes('Ready to accept')) return;
      throw new Error('Redis did not start.');
    },
    stop: async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))),
  };
  onTestFinished(redis.stop);
  await redis.start();
  return redis;
}
