import type { Readable, Writable } from 'node:stream';
import type { Clock } from '../domain/clock.ts';

/** Everything that a command takes from its process. */
export interface Terminal {
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: Readable;
  /** For results. */
  readonly stdout: Writable;
  /** For progress and errors. */
  readonly stderr: Writable;
  readonly clock: Clock;
  /** Makes an interrupt ask the command to stop. Until this is called, an interrupt ends the process at once. */
  stopSignal(): AbortSignal;
}
