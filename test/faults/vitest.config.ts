import { defineConfig } from 'vitest/config';
import ordinary from '../../vitest.config.ts';

export default defineConfig({
  ...ordinary,
  test: {
    ...ordinary.test,
    projects: undefined,
    include: ['test/faults/*.test.ts'],
    fileParallelism: false,
    testTimeout: 30 * 60_000,
    reporters: 'verbose',
  },
});
