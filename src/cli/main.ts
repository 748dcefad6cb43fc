#!/usr/bin/env node
import cluster from 'node:cluster';
import { systemClock } from '../domain/clock.ts';
import { frugally } from './frugally.ts';

function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stop.abort());
  cluster.worker?.on('message', (message) => message === 'stop' && stop.abort());
  return stop.signal;
}

const { run } = await frugally(() => import('./run.ts'));
const { env, stdin, stdout, stderr } = process;
process.exitCode = await run(process.argv.slice(2), { env, stdin, stdout, stderr, clock: systemClock, stopSignal });
// The channel to the supervisor would keep a worker alive.
if (cluster.isWorker) process.exit();
