import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.ts';

/** Set it to run the suite on PostgreSQL. Each installation creates a database of its own there. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/**
 * A port that stays free until the caller uses it. It lies below those that the system hands out, and a UDP socket
 * of the same number keeps other test processes from choosing it.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const claim = createSocket('udp4').unref();
  try {
    await once(claim.bind(port, '127.0.0.1'), 'listening');
    const probe = createServer().listen(port, '127.0.0.1');
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return port;
  } catch (error) {
    claim.close();
    if (error.code !== 'EADDRINUSE') throw error;
    return freePort();
  }
}

async function onPostgres(statement: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Follows real time from its start, unless it is given a time: then it stands still until it is moved. */
export function testClock(start?: string) {
  const base = start === undefined ? Date.now : () => Date.parse(start);
  let offset = 0;
  return {
    now: () => base() + offset,
    advance(milliseconds: number) {
      offset += milliseconds;
    },
  };
}

/** An empty data folder and database, with the command line that works on them. */
export async function install({ env: extraEnv = {}, clock = testClock() } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'hexgate-test-'));
  const database = `hexgate_${randomUUID().replaceAll('-', '')}`;
  if (POSTGRES_URL) await onPostgres(`create database ${database}`);
  const env: Record<string, string | undefined> = {
    HEXGATE_DATA: join(folder, 'data'),
    HEXGATE_DATABASE_URL: POSTGRES_URL && new URL(database, POSTGRES_URL).href,
    HEXGATE_PORT: String(await freePort()),
    ...extraEnv,
  };
  const children: ChildProcess[] = [];

  return {
    env,
    clock,
    folder,

    async file(name: string, content: string | Uint8Array) {
      await writeFile(join(folder, name), content);
      return join(folder, name);
    },

    /** Runs a command in this process, on connections of its own. `signal` stands for an interrupt. */
    async cli(args: string[], { stdin = '' as string | Uint8Array, signal = new AbortController().signal } = {}) {
      const [stdout, stderr] = [new PassThrough(), new PassThrough()];
      const output = Promise.all([text(stdout), text(stderr)]);
      const terminal = {
        env,
        clock,
        stdin: Readable.from([Buffer.from(stdin)]),
        stdout,
        stderr,
        stopSignal: () => signal,
      };
      const code = await run(args, terminal);
      stdout.end();
      stderr.end();
      const [out, err] = await output;
      return { code, stdout: out, stderr: err };
    },

    /** Runs a command as a real process, on the system clock. */
    spawn(args: string[], moreEnv = {}) {
      const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], {
        env: { PATH: process.env.PATH, ...env, ...moreEnv },
      });
      children.push(child);
      return child;
    },

    /** Runs `serve` as a real process on a port of its own, and resolves when that port is open. */
    async serve(moreEnv = {}) {
      const port = await freePort();
      const child = this.spawn(['serve'], { HEXGATE_PORT: String(port), ...moreEnv });
      const logs: string[] = [];
      await new Promise((resolve, reject) => {
        createInterface(child.stderr).on(
          'line',
          (line) => logs.push(line) && line.includes('Listening at') && resolve(line),
        );
        child.once('exit', () => reject(new Error(`The server ended: ${logs.join('\n')}`)));
      });
      return { child, port, logs, url: `http://127.0.0.1:${port}` };
    },

    async remove() {
      const running = children.filter((child) => child.exitCode === null && child.signalCode === null);
      await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
      if (POSTGRES_URL) await onPostgres(`drop database ${database} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** An installation for the test that is running. */
export async function installForTest(options?: Parameters<typeof install>[0]) {
  const installation = await install(options);
  onTestFinished(installation.remove);
  return installation;
}
