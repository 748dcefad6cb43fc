import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { parse as parseCsv } from 'csv-parse/sync';
import type { Pool } from 'undici';
import type { z } from 'zod';
import { SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { DomainError, refuse } from '../errors.ts';
import { firstProblem } from '../validate.ts';
import { Pauses } from './pauses.ts';

const CONNECTIONS = 32;
const MAX_WAITING_CALLS = 5000;
const MAX_ANSWER_BYTES = 64 * 2 ** 20;
const MAX_REDIRECTS = 3;
const REDIRECTS = new Set([301, 302, 307, 308]);

const DECODERS = {
  JSON: (text: string): unknown => JSON.parse(text),
  CSV: (text: string): unknown => parseCsv(text, { skipEmptyLines: true }),
};

export type Format = keyof typeof DECODERS;

export interface Call {
  /** Made with the `path` tag. */
  readonly path: string;
  readonly headers?: Record<string, string>;
  /** Makes it a POST of JSON. */
  readonly json?: unknown;
  /** Whose limit it draws on, such as an API key. A 429 then holds back that key alone, and is passed on. */
  readonly key?: string;
}

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** Decompressed. */
  readonly body: Buffer;
}

/** Another server that speaks one of our REST APIs. No message of its errors holds a path: paths hold searched accounts. */
export class Upstream {
  readonly #name: string;
  readonly #base: URL;
  readonly #timeoutSeconds: number;
  readonly #pauses: Pauses;
  #pool: Promise<Pool> | undefined;
  #waiting = 0;

  /** `name` begins its error messages, as in "The mining upstream". */
  constructor({ clock, settings }: Pick<Environment, 'clock' | 'settings'>, name: string, baseUrl: string) {
    const base = URL.parse(baseUrl);
    this.#name = name;
    this.#base = base?.protocol.startsWith('http')
      ? base
      : refuse('INVALID_INPUT', `${name} needs an http:// or https:// URL.`);
    this.#timeoutSeconds = settings.upstreamTimeoutSeconds;
    this.#pauses = new Pauses(clock);
  }

  /** Resolves to any answer below 500 but a 429. Everything else is refused, with `retryAfterSeconds` during a pause. */
  async call(call: Call): Promise<Answer> {
    this.#refuseIfPaused(call.key);
    if (this.#waiting >= MAX_WAITING_CALLS) {
      refuse('UNAVAILABLE', `${this.#name} has too many calls waiting.`, { retryAfterSeconds: 1 });
    }
    const answer = await this.#attempt(call);
    const { status, headers } = answer;
    if (status < 500) this.#pauses.succeeded();
    else this.#pauses.failed();
    if (status === 429) this.#pauses.honour(headers['retry-after'], call.key);
    else if (status === 503 && headers['retry-after']) this.#pauses.honour(headers['retry-after']);
    if (status !== 429 && status < 500) return answer;
    if (status === 429 && call.key) this.#refuseKey(Math.max(1, this.#pauses.secondsLeft(call.key)));
    return this.unexpected(answer);
  }

  /** Refuses an answer whose status the API does not foresee. */
  unexpected({ status }: Pick<Answer, 'status'>): never {
    const retryAfterSeconds = this.#pauses.secondsLeft();
    return refuse(
      'UPSTREAM_FAILED',
      `${this.#name} answered with status ${status}.`,
      retryAfterSeconds ? { retryAfterSeconds } : {},
    );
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

  #refuseKey(retryAfterSeconds: number): never {
    return refuse('RATE_LIMITED', `Rate limit is exceeded. Try again in ${retryAfterSeconds} seconds.`, {
      retryAfterSeconds,
    });
  }

  #refuseIfPaused(key: string | undefined): void {
    const retryAfterSeconds = this.#pauses.secondsLeft();
    if (retryAfterSeconds > 0) {
      refuse('UPSTREAM_FAILED', `${this.#name} is failing or overloaded, so calls to it are paused.`, {
        retryAfterSeconds,
      });
    }
    if (key && this.#pauses.secondsLeft(key) > 0) this.#refuseKey(this.#pauses.secondsLeft(key));
  }

  async #attempt(call: Call): Promise<Answer> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.#timeoutSeconds * SECOND);
    this.#waiting++;
    try {
      return await this.#follow(call, deadline.signal);
    } catch (error) {
      this.#pauses.failed();
      if (error instanceof DomainError) throw error;
      if (deadline.signal.aborted)
        refuse('UPSTREAM_TIMEOUT', `${this.#name} did not answer within ${this.#timeoutSeconds} s.`);
      const { code } = error as NodeJS.ErrnoException;
      const isTooLarge = code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE' || code === 'ERR_BUFFER_TOO_LARGE';
      return refuse(
        'UPSTREAM_FAILED',
        `${this.#name} ${isTooLarge ? 'sent more than 64 MB' : `could not be read (${code})`}.`,
      );
    } finally {
      this.#waiting--;
      clearTimeout(timer);
    }
  }

  /** Follows redirects within the upstream's own origin only, so that a key never reaches another host. */
  async #follow(call: Call, signal: AbortSignal): Promise<Answer> {
    let path = this.#base.pathname.replace(/\/$/, '') + call.path;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const answer = await this.#exchange({ ...call, path }, signal);
      if (!REDIRECTS.has(answer.status)) return answer;
      const target = new URL(answer.headers.location ?? '', this.#base.origin + path);
      if (target.origin !== this.#base.origin) {
        refuse(
          'UPSTREAM_FAILED',
          `${this.#name} redirects to ${target.origin}. Only the configured address is called.`,
        );
      }
      path = target.pathname + target.search;
    }
    return refuse('UPSTREAM_FAILED', `${this.#name} redirects without end.`);
  }

  async #exchange({ path, headers, json }: Call, signal: AbortSignal): Promise<Answer> {
    this.#pool ??= import('undici').then(
      ({ Pool }) => new Pool(this.#base.origin, { connections: CONNECTIONS, maxResponseSize: MAX_ANSWER_BYTES }),
    );
    const response = await (await this.#pool).request({
      path,
      signal,
      method: json === undefined ? 'GET' : 'POST',
      body: JSON.stringify(json),
      headers: {
        'user-agent': 'Hexgate',
        'accept-encoding': 'gzip',
        ...(json === undefined ? {} : { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const sent = Buffer.from(await response.body.arrayBuffer());
    const isCompressed = response.headers['content-encoding'] === 'gzip' && sent.length > 0;
    return {
      status: response.statusCode,
      headers: Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
      body: isCompressed ? await promisify(gunzip)(sent, { maxOutputLength: MAX_ANSWER_BYTES }) : sent,
    };
  }
}
