import { parse as parseCsv } from 'csv-parse/sync';
import type { z } from 'zod';
import type { Environment } from '../environment.ts';
import { refuse } from '../errors.ts';
import { firstProblem } from '../validate.ts';
import { type Answer, type Call, Connections } from './connections.ts';
import { type Pause, Pauses } from './pauses.ts';

const MAX_WAITING_CALLS = 5000;

const DECODERS = {
  JSON: (text: string): unknown => JSON.parse(text),
  CSV: (text: string): unknown => parseCsv(text, { skipEmptyLines: true }),
};

export type Format = keyof typeof DECODERS;

/** Another server that speaks one of our REST APIs. No message of its errors holds a path: paths hold searched accounts. */
export class Upstream {
  readonly #name: string;
  readonly #connections: Connections;
  readonly #pauses: Pauses;

  /** `name` begins its error messages, as in "The mining upstream". */
  constructor({ clock, settings }: Pick<Environment, 'clock' | 'settings'>, name: string, baseUrl: string) {
    this.#name = name;
    this.#connections = new Connections(name, baseUrl, settings.upstreamTimeoutSeconds);
    this.#pauses = new Pauses(clock);
  }

  /** Resolves to any answer below 500 but a 429. Everything else is refused, with `retryAfterSeconds` during a pause. */
  async call(call: Call): Promise<Answer> {
    const before = this.#pauses.current(call.key);
    if (before) this.#refuseDuring(before, 'is failing or overloaded, so calls to it are paused');
    if (this.#connections.waiting >= MAX_WAITING_CALLS) {
      refuse('UNAVAILABLE', `${this.#name} has too many calls waiting.`, { retryAfterSeconds: 1 });
    }
    const answer = await this.#connections.send(call).catch((error: unknown) => {
      this.#pauses.failed(call.key);
      throw error;
    });
    this.#note(answer, call.key);
    if (answer.status !== 429 && answer.status < 500) return answer;
    const pause = this.#pauses.current(call.key);
    return pause ? this.#refuseDuring(pause, `answered with status ${answer.status}`) : this.unexpected(answer);
  }

  /** Refuses an answer whose status the API does not foresee. */
  unexpected({ status }: Pick<Answer, 'status'>): never {
    return refuse('UPSTREAM_FAILED', `${this.#name} answered with status ${status}.`);
  }

  /** The body of a 200 answer, in `shape`. Anything else is refused, and never taken for an empty result. */
  parse<Value>(answer: Answer, shape: z.ZodType<Value>, format: Format = 'JSON'): Value {
    if (answer.status !== 200) this.unexpected(answer);
    const { data, error } = shape.safeParse(this.#decode(answer, format));
    return error
      ? refuse('UPSTREAM_FAILED', `${this.#name} sent an answer that cannot be read (${firstProblem(error)}).`)
      : data;
  }

  #decode({ body }: Answer, format: Format): unknown {
    try {
      return DECODERS[format](new TextDecoder().decode(body));
    } catch {
      return refuse('UPSTREAM_FAILED', `${this.#name} sent an answer that is not ${format}.`);
    }
  }

  #note({ status, headers: { 'retry-after': retryAfter } }: Answer, key: string | undefined): void {
    if (status === 429) this.#pauses.honour(retryAfter, key);
    else if (status === 503 && retryAfter) this.#pauses.honour(retryAfter);

    // A server that has no data for one kind of search answers it with 503, and the other kinds as usual.
    const lacksData = status === 503 && key !== undefined;
    if (status < 500) this.#pauses.succeeded(key);
    else if (!lacksData) this.#pauses.failed(key);
  }

  #refuseDuring({ seconds, isRateLimit }: Pause, cause: string): never {
    const details = { retryAfterSeconds: seconds };
    return isRateLimit
      ? refuse('RATE_LIMITED', `Rate limit is exceeded. Try again in ${seconds} seconds.`, details)
      : refuse('UPSTREAM_FAILED', `${this.#name} ${cause}.`, details);
  }
}
