import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { getOperationAST, parse, validate } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { schema } from '../src/resolvers/schema.ts';
import { demoForSuite } from './support/demo.ts';
import { installForTest } from './support/installation.ts';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const found = (pattern: RegExp) =>
  pages.flatMap((page) => [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, text]) => ({ page, text })));
const blocks = (language: string) => found(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));
const shellLines = blocks('sh').flatMap(({ page, text }) =>
  text
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => ({ page, line })),
);

const demo = demoForSuite();
const credentials = {};

const post = (query, variables) =>
  fetch(`${demo.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...credentials },
    body: JSON.stringify({ query, variables }),
  });

beforeAll(async () => {
  const { Email: email, Password: password, 'API key': key } = demo.printed;
  const signIn =
    'mutation($email: String!, $password: String!) { sessionCreate(input: { email: $email, password: $password }) { __typename } }';
  const [cookie] = (await post(signIn, { email, password })).headers.get('set-cookie').split(';');
  Object.assign(credentials, { cookie, 'svc-api-key': key });
});

test.each(blocks('graphql'))(
  'an operation in $page is valid, and runs on the demo if it is a whole query (%#)',
  async ({ text }) => {
    expect(validate(schema, parse(text))).toEqual([]);
    const { operation, variableDefinitions } = getOperationAST(parse(text)) ?? {};
    if (operation !== 'query' || variableDefinitions.length > 0) return;
    const { data, errors } = await (await post(text, {})).json();
    expect(errors).toBeUndefined();
    expect(Object.values(data)).not.toContain(null);
  },
);

const OUR_ADDRESS = /(http:\/\/)?(127\.0\.0\.1|localhost):4000/;
/** These need a token or a code that only the reader has. */
const NEEDS_THE_READER = /ACCESS_TOKEN|grant_type/;

test.each(shellLines.filter(({ line }) => line.startsWith('curl ') && OUR_ADDRESS.test(line)))(
  'the demo answers $line',
  async ({ line }) => {
    const command = line
      .replace(/^curl( -sS --fail-with-body)?/, "curl --silent --output /dev/null --write-out '%{http_code}'")
      .replace(OUR_ADDRESS, demo.url)
      .replace(/ @\S+/, ' @/dev/null');
    const { stdout } = await promisify(exec)(command, {
      env: { PATH: process.env.PATH, KEY: demo.printed['API key'] },
    });
    expect(stdout).toMatch(NEEDS_THE_READER.test(line) ? /^40[013]$/ : /^200$/);
  },
);

test('every command in the docs exists, with the options that it is given', async () => {
  const { cli } = await installForTest();
  const commands = shellLines.flatMap(({ line }) => /\bhexgate ([^|#<>)]+)/.exec(line)?.[1].trim() ?? []);
  expect(commands.length).toBeGreaterThan(10);
  for (const command of commands) {
    const words = command.split(/\s+/);
    const { stdout: help } = await cli([...words.slice(0, 2).filter((word) => /^[a-z]/.test(word)), '--help']);
    const [, name] = /^Usage: hexgate (.+?) \[options\](?! \[command\])/.exec(help) ?? [];
    expect(command.startsWith(name), command).toBe(true);
    for (const option of words.filter((word) => word.startsWith('--'))) expect(help, command).toContain(`${option} `);
  }
});

test('every link between pages leads to a file, and the README lists every page', () => {
  const links = found(/\]\((?!https?:|#)([^)#]+)/g).map(({ page, text }) => ({
    page,
    target: join(dirname(page), text),
  }));
  expect(links.filter(({ target }) => !existsSync(target))).toEqual([]);
  expect(links.filter(({ page }) => page === 'README.md').map(({ target }) => target)).toEqual(
    expect.arrayContaining(pages.slice(1)),
  );
});
