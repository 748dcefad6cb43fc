import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { install } from '../support/installation.ts';

async function installation(env = {}) {
  const installed = await install({ env });
  onTestFinished(installed.remove);
  return installed;
}

test.each([
  ['HEXGATE_PORT', 'eighty', 'expected a whole number from 1 to 65535'],
  ['HEXGATE_DATABASE_URL', 'mysql://root:hunter2@127.0.0.1', 'expected a URL that starts with postgres://'],
  ['HEXGATE_PUBLIC_URL', 'example.com', 'expected a URL that starts with http:// or https://'],
  ['HEXGATE_TRUST_PROXY', 'true', 'expected IP addresses or CIDR ranges'],
  ['HEXGATE_REPOS_PER_MINUTE', '0', 'expected a whole number from 1 to 1000000000'],
])('a bad %s stops the start with its name, and without its value', async (name, value, problem) => {
  const { cli } = await installation({ [name]: value });
  expect(await cli(['serve'])).toEqual({ code: 1, stdout: '', stderr: `hexgate: ${name}: ${problem}\n` });
});

test('a missing file, a folder and an unknown command each fail with the cause', async () => {
  const { cli, folder } = await installation();
  const failure = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(await cli(['import', 'breaches', `${folder}/none.json`])).toEqual(failure('no such file or directory'));
  expect(await cli(['import', 'breaches', folder])).toEqual(failure('is a folder. Give a file.'));
  expect(await cli(['import', 'breachs'])).toEqual(failure('Did you mean breaches?'));
});

test('serve starts empty, reports that it is ready, and ends cleanly when it is told to', async () => {
  const { spawn, env } = await installation();
  const server = spawn(['serve']);
  const get = async (path) => (await fetch(`http://127.0.0.1:${env.HEXGATE_PORT}${path}`)).json();
  await expect.poll(() => get('/readyz'), { timeout: 50_000 }).toEqual({ status: 'ready' });
  expect(await get('/api/v3/breaches')).toEqual([]);
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
