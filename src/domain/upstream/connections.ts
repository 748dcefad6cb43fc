import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Pool } from 'undici';
import { SECOND } from '../clock.ts';
import { DomainError, refuse } from '../errors.ts';

const CONNECTIONS = 32;
const MAX_ANSWER_BYTES = 64 * 2 ** 20;
const MAX_REDIRECTS = 3;
const REDIRECTS = new Set([301, 302, 307, 308]);

export interface Call {
  /** Made with the `path` tag. */
  readonly path: string;
  readonly headers?: Record<string, string>;
  /** Makes it a POST of JSON. */
  readonly json?: unknown;
  /** Whose limit it draws on, such as an API key. A 429, or a run of failures, then holds back that key alone. */
  readonly key?: string;
}

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** Decompressed. */
  readonly body: Buffer;
}

/** Kept-alive HTTP to one server, with limits on time, size and redirects. */
export class Connections {
  /** The calls that have not ended. */
  waiting = 0;
  readonly #name: string;
  readonly #base: URL;
  readonly #timeoutSeconds: number;
  #pool: Promise<Pool> | undefined;

  constructor(name: string, baseUrl: string, timeoutSeconds: number) {
    const base = URL.parse(baseUrl);
    this.#name = name;
    this.#base = base?.protocol.startsWith('http')
      ? base
      : refuse('INVALID_INPUT', `${name} needs an http:// or https:// URL.`);
    this.#timeoutSeconds = timeoutSeconds;
  }

  /** Resolves to an answer of any status. */
  async send(call: Call): Promise<Answer> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.#timeoutSeconds * SECOND);
    this.waiting++;
    try {
      return await this.#follow(call, deadline.signal);
    } catch (error) {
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
      this.waiting--;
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
