import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Leases } from '../storage/coordination.ts';
import { type Clock, SECOND } from './clock.ts';

/** Some server holds it for as long as any is running. */
export const JOBS_LEASE = 'jobs';
const LEASE_MS = 10 * SECOND;
const RENEW_EVERY_MS = 2 * SECOND;

export interface Job {
  readonly name: string;
  /** The pause between the end of one run and the start of the next. */
  readonly everyMs: number;
  /** For work on a process's own memory. Any other job runs in one process of the installation. */
  readonly inEveryProcess?: boolean;
  /** Must be safe to repeat and to cut short. While the jobs change hands, two runs may overlap. */
  run(signal: AbortSignal): Promise<void>;
}

type FailureListener = (job: Job, error: unknown) => void;

/** Runs `job` again and again, whether it fails or not, until `signal` aborts. */
export async function repeat(job: Job, signal: AbortSignal, onFailure: FailureListener): Promise<void> {
  while (!signal.aborted) {
    await job.run(signal).catch((error: unknown) => signal.aborted || onFailure(job, error));
    await sleep(job.everyMs, undefined, { signal }).catch(() => undefined);
  }
}

/** Background work. Services add theirs as they open; only a server runs it. */
export class Jobs {
  readonly #jobs: Job[] = [];
  readonly #leases: Leases;
  readonly #clock: Clock;

  constructor(leases: Leases, clock: Clock) {
    this.#leases = leases;
    this.#clock = clock;
  }

  add(job: Job): void {
    this.#jobs.push(job);
  }

  /** Runs each job once, one after another. */
  async runOnce(signal = new AbortController().signal): Promise<void> {
    for (const job of this.#jobs) await job.run(signal);
  }

  /** Repeats the jobs until `signal` aborts, then resolves when the last has ended. */
  async runUntil(signal: AbortSignal, onFailure: FailureListener): Promise<void> {
    const start = (jobs: Job[], until: AbortSignal): Promise<unknown> => {
      setMaxListeners(0, until);
      return Promise.all(jobs.map((job) => repeat(job, until, onFailure)));
    };
    const exclusive = this.#jobs.filter((job) => !job.inEveryProcess);
    const holder = randomUUID();
    let term: AbortController | undefined;
    let exclusiveEnded: Promise<unknown> = Promise.resolve();

    const campaign = async (): Promise<void> => {
      const leads = await this.#leases.hold(JOBS_LEASE, holder, this.#clock.now(), LEASE_MS);
      if (!leads) {
        term?.abort();
        term = undefined;
      } else if (!term) {
        term = new AbortController();
        const until = AbortSignal.any([signal, term.signal]);
        exclusiveEnded = exclusiveEnded.then(() => start(exclusive, until));
      }
    };

    const lease: Job = { name: 'Hold the lease on jobs', everyMs: RENEW_EVERY_MS, run: campaign };
    await start([lease, ...this.#jobs.filter((job) => job.inEveryProcess)], signal);
    await exclusiveEnded;
    await this.#leases.release(JOBS_LEASE, holder).catch((error: unknown) => onFailure(lease, error));
  }
}
