import { Pool } from 'undici';
import { expect, onTestFinished } from 'vitest';

export type Client = ReturnType<typeof clientOf>;

export const USER_AGENT = { 'user-agent': 'fault suite' };
export const JSON_BODY = { 'content-type': 'application/json' };

/** A light HTTP client, so that the machine's time goes to the server. */
export function clientOf(url: string) {
  const pool = new Pool(url);
  onTestFinished(() => pool.destroy());

  async function send(path: string, { method = 'GET', headers = {}, body = undefined } = {}) {
    const response = await pool.request({ path, method, headers: { ...USER_AGENT, ...headers }, body });
    const text = await response.body.text();
    const isJson = text !== '' && response.headers['content-type']?.includes('json');
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  const post = (path: string, json: object, headers = {}) =>
    send(path, { method: 'POST', headers: { ...JSON_BODY, ...headers }, body: JSON.stringify(json) });
  const graphql = (query: string, variables = {}, headers = {}) => post('/graphql', { query, variables }, headers);

  return {
    url,
    pool,
    send,
    post,
    graphql,
    get: (path: string, headers = {}) => send(path, { headers }),

    /** The data of an operation that must have no errors. */
    async data(query: string, variables = {}, headers = {}) {
      const { data, errors } = (await graphql(query, variables, headers)).body;
      expect(errors).toBeUndefined();
      return data;
    },

    /** Returns a function that gives the text of a subscription's events so far. */
    async subscribe(query: string) {
      const headers = { ...JSON_BODY, accept: 'text/event-stream' };
      const { body } = await pool.request({
        path: '/graphql',
        method: 'POST',
        headers,
        body: JSON.stringify({ query }),
      });
      let events = '';
      body
        .on('error', () => undefined)
        .on('data', (chunk) => {
          events += chunk;
        });
      return () => events;
    },
  };
}

/** `ok`, or how a request was refused. `unavailable` is only for a refusal that says when to come back. */
export function outcomeOf({ status, headers, body }): string {
  const [error] = (status === 200 && body.errors) || [];
  if (error)
    return error.extensions.code === 'UNAVAILABLE' && error.extensions.retryAfterSeconds
      ? 'unavailable'
      : error.extensions.code;
  if (status === 503 && headers['retry-after']) return 'unavailable';
  return status === 200 ? 'ok' : String(status);
}
