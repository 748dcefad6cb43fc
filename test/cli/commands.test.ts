import { expect, test } from 'vitest';
import { installForTest } from '../support/installation.ts';

test.each([
  ['HEXGATE_PORT', 'eighty', 'expected a whole number from 1 to 65535'],
  ['HEXGATE_DATABASE_URL', 'mysql://root:hunter2@127.0.0.1', 'expected a URL that starts with postgres://'],
  ['HEXGATE_PUBLIC_URL', 'example.com', 'expected a URL that starts with http:// or https://'],
  ['HEXGATE_TRUST_PROXY', 'true', 'expected IP addresses or CIDR ranges'],
  ['HEXGATE_REPOS_PER_MINUTE', '0', 'expected a whole number from 1 to 1000000000'],
])('a bad %s stops the start with its name, and without its value', async (name, value, problem) => {
  const { cli } = await installForTest({ env: { [name]: value } });
  expect(await cli(['serve'])).toEqual({ code: 1, stdout: '', stderr: `hexgate: ${name}: ${problem}\n` });
});

test('a missing file, a folder and an unknown command each fail with the cause', async () => {
  const { cli, folder } = await installForTest();
  const failure = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(await cli(['import', 'breaches', `${folder}/none.json`])).toEqual(failure('no such file or directory'));
  expect(await cli(['import', 'breaches', folder])).toEqual(failure('is a folder. Give a file.'));
  expect(await cli(['import', 'breachs'])).toEqual(failure('Did you mean breaches?'));
});
