import { execFileSync } from 'node:child_process';

/** Runs once before the browser tests, so that they see the pages that users get. */
export function setup() {
  execFileSync('npm', ['run', '--silent', 'build:web'], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  });
}
