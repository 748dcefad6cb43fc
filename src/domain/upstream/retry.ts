import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock.ts';
import { DomainError, type ErrorCode } from '../errors.ts';

const ATTEMPTS = 6;
const FIRST_WAIT_MS = 100;
const PASSING: ReadonlySet<ErrorCode> = new Set(['UPSTREAM_FAILED', 'UPSTREAM_TIMEOUT', 'RATE_LIMITED', 'UNAVAILABLE']);

/** For a sync, which nobody is waiting on: tries again after a passing failure, ever later, or when the server says. */
export async function withRetries<Result>(attempt: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (count === ATTEMPTS || !(error instanceof DomainError && PASSING.has(error.code))) throw error;
      const backOff = FIRST_WAIT_MS * 2 ** (count - 1) * (0.5 + Math.random());
      await sleep(backOff + (error.details.retryAfterSeconds ?? 0) * SECOND, undefined, { signal });
    }
  }
}
