import { setTimeout as sleep } from 'node:timers/promises';

export interface Job {
  readonly name: string;
  /** The pause between the end of one run and the start of the next. */
  readonly everyMs: number;
  /** Must be safe to repeat, to cut short, and to run in several processes at once. */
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

  add(job: Job): void {
    this.#jobs.push(job);
  }

  /** Runs each job once, one after another. */
  async runOnce(signal = new AbortController().signal): Promise<void> {
    for (const job of this.#jobs) await job.run(signal);
  }

  /** Repeats every job until `signal` aborts, then resolves when the last has ended. */
  async runUntil(signal: AbortSignal, onFailure: FailureListener): Promise<void> {
    await Promise.all(this.#jobs.map((job) => repeat(job, signal, onFailure)));
  }
}
