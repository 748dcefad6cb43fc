import { defineConfig } from 'vitest/config';
import { browserTests } from './test/support/chromium.ts';

export default defineConfig({
  // Vite would give our source graphql's ES build while libraries get its CommonJS one, and the two do not mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    setupFiles: ['test/support/seed.ts'],
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'server', include: ['test/**/*.test.ts'], exclude: ['**/*.browser.test.ts', 'test/faults/**'] },
      },
      { extends: true, test: { name: 'browser', include: browserTests(), globalSetup: 'test/support/build-web.ts' } },
    ],
  },
});
