import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const HEXGATE = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const SERVER_CORE = '0';

export interface Options {
  rounds: number;
  seconds: number;
  /** Multiplies the size of the data. */
  scale: number;
}

export interface Contender {
  name: string;
  url: string;
  /** From the start of the process to its first answer. */
  readyMs: number;
  /** `VmHWM` is the peak and `VmRSS` the present size. */
  megabytes(measure: 'VmHWM' | 'VmRSS'): Promise<number>;
  /** So far, in all its threads. */
  cpuMs(): number;
  stop(): Promise<unknown>;
}

export type Bench = Awaited<ReturnType<typeof openBench>>;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

async function waitUntilUp(name: string, child: ChildProcess, url: string): Promise<void> {
  const deadline = performance.now() + 120_000;
  while (
    !(await fetch(`${url}/healthz`).then(
      (response) => response.arrayBuffer(),
      () => null,
    ))
  ) {
    if (child.exitCode !== null || performance.now() > deadline) throw new Error(`${name} did not start.`);
    await sleep(10);
  }
}

function cpuMsOf({ pid }: ChildProcess): number {
  const threads = readdirSync(`/proc/${pid}/task`).map((id) =>
    readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'),
  );
  return threads.reduce((sum, stat) => sum + Number.parseInt(stat, 10), 0) / 1e6;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** A temporary installation, and the processes that one scenario starts on it. */
export async function openBench(options: Options) {
  const folder = await mkdtemp(join(tmpdir(), 'hexgate-bench-'));
  const children: ChildProcess[] = [];
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    NODE_ENV: 'production',
    HEXGATE_DATA: join(folder, 'data'),
    HEXGATE_DATABASE_URL: process.env.BENCH_DATABASE_URL,
    HEXGATE_LOG_LEVEL: 'warn',
    HEXGATE_REPOS_PER_MINUTE: '1000000000',
    HEXGATE_ADDRESS_PER_SECOND: '1000000000',
  };

  /** Starts a server on the server's core. It finds its port in `HEXGATE_PORT`. */
  async function start(
    name: string,
    command: (port: number) => string[] | Promise<string[]>,
    moreEnv = {},
  ): Promise<Contender> {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const args = ['-c', SERVER_CORE, ...(await command(port))];
    const began = performance.now();
    const child = spawn('taskset', args, { env: { ...env, ...moreEnv, HEXGATE_PORT: String(port) }, stdio: 'inherit' });
    children.push(child);
    await waitUntilUp(name, child, url);
    const megabytes = async (measure: string): Promise<number> =>
      Number(new RegExp(`${measure}:\\s+(\\d+)`).exec(await readFile(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
    return {
      name,
      url,
      readyMs: performance.now() - began,
      megabytes,
      cpuMs: () => cpuMsOf(child),
      stop: () => stop(child),
    };
  }

  /** Runs a Node.js program to its end. */
  async function time(args: string[], { stdin = '', moreEnv = {} } = {}) {
    const reportUse = `data:text/javascript,import{readFileSync as read}from'node:fs';process.on('exit',()=>console.error(read('/proc/self/status','utf8'),process.cpuUsage()))`;
    const began = performance.now();
    const running = promisify(execFile)(process.execPath, ['--import', reportUse, ...args], {
      env: { ...env, ...moreEnv },
    });
    running.child.stdin?.end(stdin);
    const { stdout, stderr } = await running;
    const megabytes = Number(/VmHWM:\s+(\d+)/.exec(stderr)?.[1]) / 1024;
    const [, user, system] = /user: (\d+), system: (\d+)/.exec(stderr) ?? [];
    const cpuSeconds = (Number(user) + Number(system)) / 1e6;
    return { stdout: stdout.trim(), seconds: (performance.now() - began) / 1000, cpuSeconds, megabytes };
  }

  return {
    ...options,
    folder,
    env,
    start,
    time,
    command: (args: string[], more?: Parameters<typeof time>[1]) => time([HEXGATE, ...args], more),
    startHexgate: (moreEnv = {}, name = 'Hexgate') => start(name, () => [process.execPath, HEXGATE, 'serve'], moreEnv),
    /** Starts `peers/FILE.js`. Peers are plain JavaScript, so that no loader stands between them and their best speed. */
    startPeer: (name: string, file: string, args: string[] = [], moreEnv = {}) =>
      start(
        name,
        () => [process.execPath, fileURLToPath(new URL(`../peers/${file}.js`, import.meta.url)), ...args],
        moreEnv,
      ),
    async close() {
      await Promise.all(children.map(stop));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
