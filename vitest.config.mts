import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** Suites that drive real programs run one file at a time, and wait longer. */
const withRealPrograms = (name, minutes, options = {}) => ({
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    fileParallelism: false,
    testTimeout: minutes * MINUTE,
    hookTimeout: Math.max(minutes, 10) * MINUTE,
    ...options,
  },
});

/** These replace modules, so each needs a worker of its own. */
const WITH_MOCKS = ['test/vscode/models/*.test.ts', 'test/workspace/toml.test.ts'];

export default defineConfig({
  test: {
    // By default one core is left idle, which on a small machine is half of it.
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{views,editor,model,reference,install,runners,fixtures}/**', ...WITH_MOCKS],
          globalSetup: 'test/support/buildOnce.ts',
          testTimeout: 2 * MINUTE,
          // Loading the engine anew for each file would take a third of the time.
          isolate: false,
          unstubEnvs: true,
        },
      },
      { test: { name: 'mocked', include: WITH_MOCKS, testTimeout: 2 * MINUTE, unstubEnvs: true } },
      withRealPrograms('views', 2, {
        globalSetup: 'test/views/support/globalSetup.ts',
        fileParallelism: true,
        // A worker keeps its tab from one file to the next.
        isolate: false,
        expect: { poll: { timeout: 15_000 } },
      }),
      withRealPrograms('editor', 5, {
        globalSetup: 'test/editor/support/globalSetup.ts',
        // A browser on a busy machine now and then drops a click.
        retry: process.env.CI ? 2 : 0,
        expect: { poll: { timeout: MINUTE } },
      }),
      withRealPrograms('model', 90),
      withRealPrograms('reference', 15),
      withRealPrograms('install', 15),
      withRealPrograms('runners', 15),
    ],
  },
});
