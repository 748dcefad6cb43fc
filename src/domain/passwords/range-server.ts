import { DAY, SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { refuse } from '../errors.ts';
import type { Answer } from '../upstream/connections.ts';
import { path } from '../upstream/path.ts';
import { freshSeconds } from '../upstream/public-reads.ts';
import { Upstream } from '../upstream/upstream.ts';
import { formatPrefix, type RangeName } from './hash.ts';
import { parseRange } from './hash-lines.ts';
import type { HashRows } from './hash-rows.ts';
import { MAX_RANGE_BYTES, md5Of } from './range.ts';
import type { Delivery } from './range-store.ts';

const DEFAULT_FRESH_SECONDS = 3600;

export interface FetchedRange {
  /** Sorted. Absent if the range is as it was last delivered. */
  readonly rows: HashRows | undefined;
  readonly etag: string | null;
  /** For how long the server lets it be used without asking again. */
  readonly freshMs: number;
}

/** Another server that speaks the range API. */
export class RangeServer {
  /** Its address without credentials. An ETag means something to this server only. */
  readonly origin: string;
  readonly #name: string;
  readonly #upstream: Upstream;

  constructor(environment: Environment, name: string, url: string) {
    // The address of the API is often quoted with its path.
    const base = url.replace(/(\/range)?\/*$/i, '');
    this.#upstream = new Upstream(environment, name, base);
    const { origin, pathname } = new URL(base);
    this.origin = origin + pathname;
    this.#name = name;
  }

  /** Asks only for a change since `delivery`, if that came from here. */
  async fetch(name: RangeName, delivery: Delivery | undefined): Promise<FetchedRange> {
    const etag = delivery?.origin === this.origin ? delivery.etag : null;
    const answer = await this.#upstream.call({
      path: path`/range/${formatPrefix(name.prefix)}` + (name.type === 'ntlm' ? '?mode=ntlm' : ''),
      headers: etag === null ? {} : { 'if-none-match': etag },
    });
    const { status, headers } = answer;
    const freshMs = Math.min(freshSeconds(answer, DEFAULT_FRESH_SECONDS) * SECOND, DAY);
    if (status === 304 && etag !== null) return { rows: undefined, etag, freshMs };
    if (status !== 200) this.#upstream.unexpected(answer);
    return { rows: this.#rowsIn(answer, name), etag: headers.etag ?? null, freshMs };
  }

  /** One line that cannot be read refuses them all: a row that is left out would read as "this password is safe". */
  #rowsIn({ headers, body }: Answer, { type, prefix }: RangeName): HashRows {
    const reject = (reason: string): never =>
      refuse('UPSTREAM_FAILED', `${this.#name} sent an answer that is not a range (${reason}).`);
    const digest = headers['content-md5'];
    if (/html|json/.test(headers['content-type'] ?? '')) reject('it is not plain text');
    if (body.length > MAX_RANGE_BYTES) reject('it is too long');
    if (body.length === 0 && digest === undefined)
      reject('it is empty, and no Content-MD5 says that it is meant to be');
    if (digest !== undefined && digest !== md5Of(body)) reject('it does not match its Content-MD5');
    return parseRange(body, { type, prefix }, reject).sorted(Math.max);
  }
}
