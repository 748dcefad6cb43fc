import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { type Domain, openDomain } from '../../../src/domain/domain.ts';
import { readSettings } from '../../../src/server/settings.ts';
import { freePort, installForTest } from '../../support/installation.ts';
import { clientOf } from './client.ts';
import { postgresForTest } from './daemons.ts';

export const ENGINES = ['SQLite', 'PostgreSQL'] as const;
/** A process whose memory grows without bound dies at this size, and fails its case. */
const HEAP_MEGABYTES = 400;

export type Site = Awaited<ReturnType<typeof siteForTest>>;
export type Server = Awaited<ReturnType<Site['serve']>>;

/** Resolves to whether the process was still running. */
export async function kill(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (child.kill(signal)) await once(child, 'exit');
  return child.signalCode === signal;
}

/** An empty installation whose commands run as real processes. */
export async function siteForTest(engine: (typeof ENGINES)[number], moreEnv = {}) {
  const postgres = engine === 'PostgreSQL' ? await postgresForTest() : undefined;
  const env = { HEXGATE_DATABASE_URL: postgres?.url, HEXGATE_REPOS_PER_MINUTE: '1000000', ...moreEnv };
  const installation = await installForTest({ env });

  function launch(args: string[], ownEnv = {}) {
    const child = spawn(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, 'dist/cli/main.js', ...args], {
      env: { ...installation.env, ...ownEnv },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    onTestFinished(async () => void (await kill(child)));
    const logs: string[] = [];
    const lines = createInterface(child.stderr).on('line', (line) => logs.push(line));
    return { child, logs, lines, ended: once(child, 'close').then(([code]) => code) };
  }

  return {
    ...installation,
    postgres,
    launch,

    async serve(ownEnv = {}) {
      const port = await freePort();
      const { child, logs, lines, ended } = launch(['serve'], { HEXGATE_PORT: String(port), ...ownEnv });
      await new Promise((resolve, reject) => {
        lines.on('line', (line) => line.includes('Listening at') && resolve(line));
        ended.then(() => reject(new Error(`The server ended: ${logs.join('\n')}`)));
      });
      const peakMegabytes = () =>
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
      return { ...clientOf(`http://127.0.0.1:${port}`), child, logs, port, peakMegabytes };
    },

    /** Runs a command that must succeed, in the test's own process. */
    async run(args: string[], stdin = '') {
      const { code, stdout, stderr } = await installation.cli(args, { stdin });
      expect(code, stderr).toBe(0);
      return stdout.trimEnd();
    },

    /** For setting the scene without the cost of hashing passwords. */
    async withDomain<Result>(work: (holder: { domain: Domain }) => Promise<Result>, ownEnv = {}) {
      const domain = await openDomain(readSettings({ ...installation.env, ...ownEnv }), installation.clock);
      return work({ domain }).finally(() => domain.storage.close());
    },
  };
}
