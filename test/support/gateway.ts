import { print } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { openDomain } from '../../src/domain/domain.ts';
import { buildApp } from '../../src/server/app.ts';
import { createLog } from '../../src/server/log.ts';
import { readSettings } from '../../src/server/settings.ts';
import { install } from './installation.ts';
import { watchForUndescribedAnswers } from './openapi.ts';

type Options = Parameters<typeof install>[0];
export type Gateway = Awaited<ReturnType<typeof startGateway>>;

/** A server on a new installation. Its background jobs run only when a test calls `runJobs`. */
export async function startGateway(options?: Options) {
  const installation = await install(options);
  const settings = readSettings(installation.env);
  const domain = await openDomain(settings, installation.clock);
  const logs: string[] = [];
  const app = await buildApp(domain, settings, createLog(settings, { write: (line) => logs.push(line) }));
  const undescribed = watchForUndescribedAnswers(app);
  const url = await app.listen({ host: '127.0.0.1', port: settings.port });

  const request = (path: string, init?: RequestInit) => fetch(url + path, { redirect: 'manual', ...init });

  async function graphql(document, variables = {}, headers = {}) {
    const response = await request('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query: typeof document === 'string' ? document : print(document), variables }),
    });
    return response.json();
  }

  /** Runs a command beside the server, which has caught up with it when this resolves. */
  const cli: typeof installation.cli = async (...args) => {
    const result = await installation.cli(...args);
    await domain.storage.poll();
    return result;
  };

  return {
    ...installation,
    url,
    domain,
    logs,
    request,
    graphql,
    cli,
    runJobs: () => domain.jobs.runOnce(),

    /** The status and the body, parsed if it is JSON. */
    async get(path: string, headers = {}) {
      const response = await request(path, { headers });
      const isJson = response.headers.get('content-type')?.includes('json');
      return { status: response.status, body: await (isJson ? response.json() : response.text()) };
    },

    /** The data of an operation that must have no errors. */
    async data(document, variables = {}, headers = {}) {
      const { data, errors } = await graphql(document, variables, headers);
      expect(errors).toBeUndefined();
      return data;
    },

    /** The output of a command that must succeed. */
    async run(args: string[], stdin: string | Uint8Array = '') {
      const { code, stdout, stderr } = await cli(args, { stdin });
      expect(code, stderr).toBe(0);
      return stdout.trimEnd();
    },

    async close() {
      app.server.closeAllConnections();
      await app.close();
      await domain.storage.close();
      await installation.remove();
      expect([...undescribed]).toEqual([]);
    },
  };
}

/** A gateway for the test that is running. */
export async function gatewayForTest(options?: Options) {
  const gateway = await startGateway(options);
  onTestFinished(gateway.close);
  return gateway;
}

/** A gateway for all tests of a file or a `describe`. The returned object is filled in before the first one. */
export function gatewayForSuite(options?: Options) {
  const gateway = {} as Gateway;
  beforeAll(async () => void Object.assign(gateway, await startGateway(options)));
  afterAll(() => gateway.close());
  return gateway;
}

/** The code and message of each error in a GraphQL result. */
export function errorsOf({ errors = [] }) {
  return errors.map(({ message, extensions }) => ({ code: extensions.code, message }));
}
