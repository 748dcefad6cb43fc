import { ok } from 'node:assert';
import type { GraphQLSchema } from 'graphql';
import type { Contender } from '../support/bench.ts';
import { CALLERS, member } from './crowd.ts';
import { type Field, operationFor } from './documents.ts';
import type { Occasion, Timings } from './timings.ts';

export type Values = Record<string, unknown>;
type Headers = Record<string, string>;

interface RestOptions {
  /** For the route's parameters, `*` among them. */
  values?: Values;
  query?: string;
  body?: object | string;
  headers?: Headers;
  /** The right one, where that is not a success. */
  status?: number;
}

export const bearer = (token: string): Headers => ({ authorization: `Bearer ${token}` });

let callCount = 0;

function reaches(value: unknown, path: readonly Field[]): boolean {
  if (Array.isArray(value)) return value.some((item) => reaches(item, path));
  const [field, ...rest] = path;
  return value !== null && (!field || reaches((value as Values)[field.name], rest));
}

/** One pass over everything that a server does. Each method times a call, and throws unless it succeeds. */
export class Turn {
  /** Unique, also among runs on the same data. */
  readonly id = Date.now();
  readonly #server: Contender;
  readonly #schema: GraphQLSchema;
  readonly #timings: Timings;
  readonly #occasion: Occasion;

  constructor(server: Contender, schema: GraphQLSchema, timings: Timings, occasion: Occasion) {
    this.#server = server;
    this.#schema = schema;
    this.#timings = timings;
    this.#occasion = occasion;
  }

  /** `route` is a method and a path, as the router has it. */
  async rest(route: string, { values = {}, query = '', body, headers, status }: RestOptions = {}) {
    const [method, template = ''] = route.split(' ');
    const path = template.replace(/:(\w+)|\*/g, (star, name) => String(values[name ?? star]));
    const sent = this.#send(`${path}?${query}`, method, body, 'token', headers);
    let response!: Response;
    const text = await this.#time(route, async () => {
      response = await sent();
      return response.text();
    });
    ok(status ? response.status === status : response.ok, `${route} answered ${response.status}: ${text}`);
    return { text, headers: response.headers };
  }

  /** Looks up an id that a mutation needs. */
  async ask(query: string, headers: Headers = bearer(member(1).session)) {
    return JSON.parse((await this.rest('POST /graphql', { body: { query }, headers })).text).data;
  }

  /** Reads every plain field at the end of `path`. The data must reach as far as its last field. */
  async query(path: readonly Field[], values: Values, optional: string[] = []): Promise<void> {
    const name = `query ${path.map((field) => field.name).join('.')}${optional.length > 0 ? ` (${optional})` : ''}`;
    const headers = path[0]?.name === 'me' ? bearer(member(1).token) : {};
    // The id is among the variables, so that stored bytes never answer.
    const data = await this.#run(name, operationFor(path, optional, 0), { ...values, turn: this.id }, headers);
    ok(reaches(data, path.slice(0, Math.max(1, path.length - 1))), `${name} found nothing.`);
  }

  /** Resolves to the payload, with the plain fields of its objects. */
  async mutate(field: string, args: Values = {}, headers: Headers = {}) {
    const path = [this.#schema.getMutationType()?.getFields()[field] as Field];
    const data = await this.#run(`mutation ${field}`, operationFor(path, Object.keys(args), 1), args, headers);
    ok(data[field].userErrors.length === 0, `${field} was refused: ${JSON.stringify(data[field].userErrors)}`);
    return data[field];
  }

  /** Times the first event: from subscribing, or from the end of the write that must `cause` one. */
  async subscribe(field: string, variables: Values, cause?: () => Promise<unknown>): Promise<void> {
    const path = [this.#schema.getSubscriptionType()?.getFields()[field] as Field];
    const query = this.#document('subscription', operationFor(path, [], 0));
    const open = this.#send('/graphql', 'POST', { query, variables }, 'session', { accept: 'text/event-stream' });
    const opened = cause && (await open());
    await cause?.();
    const event = await this.#time(`subscription ${field}`, async () => {
      for await (const chunk of (opened ?? (await open())).body ?? []) {
        const text = Buffer.from(chunk).toString();
        if (text.includes('event: ')) return text;
      }
      return '';
    });
    ok(event.includes('__typename') && !event.includes('"errors"'), `${field} sent: ${event}`);
  }

  #document(kind: string, operation: string): string {
    return `${kind} ${this.#occasion === 'firstSeen' ? `Turn${this.id}` : ''} ${operation}`;
  }

  async #run(name: string, operation: string, variables: Values, headers: Headers) {
    const query = this.#document(String(name.split(' ')[0]), operation);
    const sent = this.#send('/graphql', 'POST', { query, variables }, 'session', headers);
    const { data, errors } = JSON.parse(await this.#time(name, async () => (await sent()).text()));
    ok(!errors, `${name} failed: ${JSON.stringify(errors)}`);
    return data;
  }

  /** Unless `headers` say otherwise, it is the next caller's request. Each turn has an IP address of its own. */
  #send(path: string, method = 'GET', body: RestOptions['body'], credential: 'token' | 'session', headers?: Headers) {
    const caller = member(1 + (callCount++ % CALLERS));
    return (): Promise<Response> =>
      fetch(this.#server.url + path, {
        method,
        body: typeof body === 'object' ? JSON.stringify(body) : body,
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...bearer(caller[credential]),
          'x-api-key': caller.key,
          'x-forwarded-for': `2001:db8:${(this.id % 2 ** 16).toString(16)}::1`,
          ...headers,
        },
        redirect: 'manual',
        signal: AbortSignal.timeout(60_000),
      });
  }

  async #time(name: string, call: () => Promise<string>): Promise<string> {
    const [cpuBefore, began] = [this.#server.cpuMs(), performance.now()];
    const text = await call();
    const ms = performance.now() - began;
    const cpuMs = this.#server.cpuMs() - cpuBefore;
    this.#timings.add(name, { occasion: this.#occasion, ms, cpuMs, bytes: text.length });
    return text;
  }
}
