import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get, request } from 'node:http';
import { createConnection } from 'node:net';
import { text } from 'node:stream/consumers';
import { connect } from 'node:tls';
import { expect, test } from 'vitest';
import { gatewayForTest } from '../support/gateway.ts';
import { freePort, installForTest } from '../support/installation.ts';

const graphql = (url, query) =>
  fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });

/** On a new connection, so that workers take turns. */
async function statusOf(url: string) {
  const [response] = await once(get(url, { agent: false }), 'response');
  return response.resume().statusCode;
}

test('serve starts empty and ready, and finishes a request under way before it ends', async () => {
  const { child, url } = await (await installForTest()).serve();
  expect(await (await fetch(`${url}/readyz`)).json()).toEqual({ status: 'ready' });
  expect(await (await fetch(`${url}/api/v3/breaches`)).json()).toEqual([]);

  const slow = request(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');
  const exit = once(child, 'exit');
  child.kill('SIGTERM');
  await expect
    .poll(() => statusOf(`${url}/healthz`).catch((error) => error.code), { timeout: 10_000 })
    .toBe('ECONNREFUSED');
  const [response] = await once(slow.end('{"query": "{ dataClasses }"}'), 'response');
  expect(await text(response)).toBe('{"data":{"dataClasses":[]}}');
  expect(await exit).toEqual([0, null]);
});

test('metrics and the access log name routes and operations, and nothing that a caller sent', async () => {
  const metricsPort = await freePort();
  const installation = await installForTest();
  const { url, logs } = await installation.serve({
    HEXGATE_METRICS_PORT: String(metricsPort),
    HEXGATE_LOG_LEVEL: 'debug',
  });
  await fetch(`${url}/api/v3/breach/private`);
  await fetch(`${url}/private`);
  for (let round = 0; round < 5; round++) await graphql(url, 'query Classes { dataClasses }');
  for (let index = 0; index < 210; index++) await graphql(url, `query Q${index} { __typename }`);

  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain(
    'hexgate_http_request_seconds_count{method="GET",route="/api/v3/breach/:name",status="404"} 1',
  );
  expect(metrics).toContain('hexgate_graphql_operation_seconds_count{operation="Classes"} 5');
  expect(metrics).toContain('hexgate_graphql_operation_seconds_count{operation="(other)"} 11');
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ requestId: expect.any(String), route: '/api/v3/breach/:name', status: 404 }),
  );
  expect(metrics + logs.join()).not.toContain('private');
  expect(await statusOf(`${url}/metrics`)).toBe(404);
});

test('workers share one quota and one set of metrics, and one that dies is replaced', async () => {
  const metricsPort = await freePort();
  const env = { HEXGATE_WORKERS: '2', HEXGATE_REPOS_PER_MINUTE: '5', HEXGATE_METRICS_PORT: String(metricsPort) };
  const { child, url, logs } = await (await installForTest()).serve(env);
  const workers = () => logs.filter((line) => line.includes('Listening')).map((line) => JSON.parse(line).pid);
  await expect.poll(workers, { timeout: 30_000 }).toHaveLength(2);

  const statuses = [];
  for (let call = 0; call < 8; call++) statuses.push(await statusOf(`${url}/api/v1/repos`));
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429, 429]);
  expect(await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).toMatch(
    /_count\{.*repos",status="200"\} 5/,
  );

  process.kill(workers()[0], 'SIGKILL');
  await expect.poll(workers, { timeout: 30_000 }).toHaveLength(3);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('with a certificate it speaks TLS 1.2 and 1.3 only, and redirects plain HTTP', async () => {
  const installation = await installForTest();
  const [key, cert] = ['key', 'cert'].map((name) => `${installation.folder}/${name}.pem`);
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const redirectPort = await freePort();
  const { port } = await installation.serve({
    HEXGATE_TLS_CERT: cert,
    HEXGATE_TLS_KEY: key,
    HEXGATE_REDIRECT_PORT: String(redirectPort),
  });

  async function handshake(version) {
    const versions = { minVersion: version, maxVersion: version, ciphers: 'DEFAULT:@SECLEVEL=0' };
    const socket = connect({ host: '127.0.0.1', port, servername: 'localhost', ca: readFileSync(cert), ...versions });
    return once(socket, 'secureConnect')
      .then(
        () => socket.getProtocol(),
        (error) => error.code,
      )
      .finally(() => socket.destroy());
  }
  expect(await Promise.all(['TLSv1.1', 'TLSv1.2', 'TLSv1.3'].map(handshake))).toEqual([
    'ERR_SSL_TLSV1_ALERT_PROTOCOL_VERSION',
    'TLSv1.2',
    'TLSv1.3',
  ]);
  const { status, headers } = await fetch(`http://127.0.0.1:${redirectPort}/api/v3/breaches?Domain=a`, {
    redirect: 'manual',
  });
  expect([status, headers.get('location')]).toEqual([301, `https://127.0.0.1:${port}/api/v3/breaches?Domain=a`]);
});

test('behind a proxy, a request that came over plain HTTP is sent to the public address', async () => {
  const gateway = await gatewayForTest({
    env: { HEXGATE_PUBLIC_URL: 'https://gate.example', HEXGATE_TRUST_PROXY: '127.0.0.1' },
  });
  const over = (protocol) => gateway.request('/api/v3/dataclasses', { headers: { 'x-forwarded-proto': protocol } });
  const [plain, secure] = [await over('http'), await over('https')];
  expect([plain.status, plain.headers.get('location')]).toEqual([301, 'https://gate.example/api/v3/dataclasses']);
  expect(secure.status).toBe(200);
  expect(Object.fromEntries(secure.headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
  });
});

test('a client that resets its connection after asking leaves no error in the log', async () => {
  const gateway = await gatewayForTest();
  const path = `/graphql?${new URLSearchParams({ query: '{ viewer { id } }' })}`;
  const socket = createConnection(Number(new URL(gateway.url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(`GET ${path} HTTP/1.1\r\nHost: gate.example\r\n\r\n`);
  socket.resetAndDestroy();
  expect(await gateway.get(path)).toEqual({ status: 200, body: { data: { viewer: null } } });
  expect(gateway.logs.filter((line) => 'err' in JSON.parse(line))).toEqual([]);
});
