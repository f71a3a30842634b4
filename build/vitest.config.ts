import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const MODULE_PATH = '?modulePath';

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  plugins: [
    {
      // The build bundles a worker behind this suffix. Under test, Node runs the worker's TypeScript as it is.
      name: 'module-path',
      enforce: 'pre',
      load: (id) => (id.endsWith(MODULE_PATH) ? `export default ${JSON.stringify(id.replace(MODULE_PATH, ''))}` : null),
    },
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 120_000 },
});
