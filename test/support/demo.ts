import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';
import { install } from './installation.ts';

/** The demo as a real process, for a file of tests. The returned object gets what the demo prints, by label. */
export function demoForSuite() {
  const demo = { url: '', printed: {} as Record<string, string> };
  let stop: () => Promise<void>;
  beforeAll(async () => {
    const installation = await install();
    const child = installation.spawn(['demo']);
    stop = async () => {
      if (child.kill()) await once(child, 'exit');
      await installation.remove();
    };
    child.stderr.pipe(process.stderr);
    const [greeting] = await once(child.stdout, 'data');
    demo.url = `http://127.0.0.1:${installation.env.HEXGATE_PORT}`;
    demo.printed = Object.fromEntries(
      [...String(greeting).matchAll(/^ {2}(.+?) {2,}(.+)$/gm)].map(([, label, value]) => [label, value]),
    );
  });
  afterAll(() => stop());
  return demo;
}
