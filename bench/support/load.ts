import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const LOAD_CORE = '1';
const CONNECTIONS = '32';

export interface Call {
  path: string;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
}

export interface Measure {
  rate: number;
  p99Ms: number;
  /** Answers with a status of 400 or more. */
  refused: number;
}

export function graphqlCall(query: string, variables?: object, headers = {}): Call {
  return {
    path: '/graphql',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query, variables }),
  };
}

export function send(url: string, { path, headers, body }: Call): Promise<Response> {
  return fetch(url + path, { method: body === undefined ? 'GET' : 'POST', headers, body });
}

/** Writes the calls as raw HTTP, each ended by a NUL, for `replay.lua`. */
export function writeCalls(file: string, calls: readonly Call[]): Promise<void> {
  const raw = calls.map(({ path, headers, body }) => {
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const lines = Object.entries({ host: 'localhost', 'user-agent': 'bench', ...headers, ...length });
    const head = lines.map(([name, value]) => `${name}: ${value}\r\n`).join('');
    return `${body === undefined ? 'GET' : 'POST'} ${path} HTTP/1.1\r\n${head}\r\n${body ?? ''}\0`;
  });
  return writeFile(file, raw.join(''));
}

/** Replays a file of calls in a loop with wrk, on a core of its own. */
export async function load(url: string, file: string, seconds: number): Promise<Measure> {
  const script = fileURLToPath(new URL('replay.lua', import.meta.url));
  const wrk = ['wrk', '-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout', '10s', '-s', script, url, '--', file];
  const { stdout } = await promisify(execFile)('taskset', ['-c', LOAD_CORE, ...wrk]);
  return JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
}
