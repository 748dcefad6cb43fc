import { z } from 'zod';
import type { Environment } from '../environment.ts';
import { type ErrorCode, refuse } from '../errors.ts';
import type { Answer } from '../upstream/connections.ts';
import { InFlight } from '../upstream/in-flight.ts';
import { path } from '../upstream/path.ts';
import { PublicReads } from '../upstream/public-reads.ts';
import { Upstream } from '../upstream/upstream.ts';
import { type Breach, nameKey } from './breach.ts';
import { type CatalogueSource, indexCatalogue } from './catalogue-source.ts';
import { publishedBreach } from './published-breach.ts';

const NAME = 'The breach upstream';
const MAX_MESSAGE_LENGTH = 300;
const REFUSALS: Partial<Record<number, ErrorCode>> = { 400: 'INVALID_INPUT', 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' };

const catalogueShape = z.array(publishedBreach).transform(indexCatalogue);
const failureShape = z.object({ message: z.string() });

/** Another server that answers `/api/v3`. */
export class BreachUpstream {
  readonly catalogue: CatalogueSource;
  readonly #reads: PublicReads;
  /** Apart from the public reads, so that failing searches do not pause the catalogue. */
  readonly #keyed: Upstream;
  readonly #inFlight = new InFlight<string, unknown>();
  #speaksTheApi = false;

  constructor(environment: Environment, url: string) {
    // The address of the API is often quoted with its path.
    const base = url.replace(/\/api\/v3\/?$/i, '');
    this.#reads = new PublicReads(new Upstream(environment, NAME, base), environment.clock);
    this.#keyed = new Upstream(environment, NAME, base);
    this.catalogue = { changes: this.#reads, read: () => this.#reads.get('/api/v3/breaches', catalogueShape) };
  }

  /** A search can name a breach that is newer than our copy of the catalogue. */
  async breachesNamed(names: readonly string[]): Promise<Map<string, Breach>> {
    const known = names.length > 0 ? (await this.catalogue.read()).byName : undefined;
    const entries = [...new Set(names)].map(async (name) => {
      const breach =
        known?.get(nameKey(name)) ?? (await this.#reads.get(path`/api/v3/breach/${name}`, publishedBreach));
      return [name, breach] as const;
    });
    return new Map(await Promise.all(entries));
  }

  /** A call that needs a key. Its answer is never kept, and is shared only with equal calls of the same key. */
  ask<Value>(key: string, path: string, shape: z.ZodType<Value>): Promise<Value> {
    return this.#merged(key, path, (answer) => this.#keyed.parse(answer, shape));
  }

  /** The same, for a search, which answers 404 when it finds nothing. */
  search<Item>(key: string, path: string, shape: z.ZodType<Item[]>): Promise<Item[]> {
    return this.#merged(key, path, (answer) =>
      answer.status === 404 ? this.#nothingFound(answer) : this.#keyed.parse(answer, shape),
    );
  }

  #merged<Value>(key: string, path: string, read: (answer: Answer) => Value | Promise<Value>): Promise<Value> {
    return this.#inFlight.join(`${path} ${key}`, async () => {
      const answer = await this.#keyed.call({ path, key, headers: { 'svc-api-key': key, 'hibp-api-key': key } });
      const code = REFUSALS[answer.status];
      return code ? refuse(code, this.#messageIn(answer)) : read(answer);
    }) as Promise<Value>;
  }

  /** A wrong base URL and a proxy's error page say 404 too, and must not read as "you are safe". */
  async #nothingFound(answer: Answer): Promise<never[]> {
    if (isPage(answer)) this.#keyed.unexpected(answer);
    if (!this.#speaksTheApi) await this.#reads.get('/api/v3/dataclasses', z.array(z.string()));
    this.#speaksTheApi = true;
    return [];
  }

  #messageIn(answer: Answer): string {
    if (isPage(answer)) this.#keyed.unexpected(answer);
    const text = answer.body.toString();
    const isJson = answer.headers['content-type']?.includes('json') && text.startsWith('{');
    const message = isJson ? this.#keyed.parse({ ...answer, status: 200 }, failureShape).message : text;
    return message.trim().slice(0, MAX_MESSAGE_LENGTH) || `${NAME} refused with status ${answer.status}.`;
  }
}

/** What stands before the API answers in HTML. The API itself never does. */
function isPage({ headers, body }: Answer): boolean {
  return body.length > 0 && /html/.test(headers['content-type'] ?? '');
}
