// Run by .ci/check-package in a folder where Hexgate has been installed.
import { equal, match, ok } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { OnboardingEmbed } from 'hexgate/embed';

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address();
await once(probe.close(), 'close');

const env = { ...process.env, HEXGATE_PORT: port };
// In a group of its own, so that the signal at the end reaches the server behind npx.
const demo = spawn('npx', ['--no', 'hexgate', 'demo'], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [greeting] = await once(demo.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  match(String(greeting), /demo is ready/);
  const read = async (path, init) => (await fetch(`http://127.0.0.1:${port}${path}`, init)).text();
  match(await read('/graphql?query={pools{hashrate}}'), /^\{"data":\{"pools":\[\{"hashrate"/);
  match(await read('/graphql', { headers: { accept: 'text/html' } }), /GraphiQL/);
  ok(JSON.parse(await read('/api/v3/breaches')).length > 0);
  const [script] = /\/assets\/[\w-]+\.js/.exec(await read('/'));
  equal((await fetch(`http://127.0.0.1:${port}${script}`)).status, 200);
  equal(typeof OnboardingEmbed, 'function');
  console.log('The demo serves GraphQL, GraphiQL, REST and the console.');
} finally {
  process.kill(-demo.pid);
}
