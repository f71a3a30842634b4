import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

// CommonJS starts faster than ES modules, and a sandboxed preload can be nothing else.
const output = {
  format: 'cjs',
  exports: 'named',
  dynamicImportInCjs: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

/** The licences of the libraries that a bundle holds ship with it. */
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      license,
      rolldownOptions: {
        input: { main: 'electron/main.ts', cli: 'electron/cli/main.ts', tasks: 'electron/library/workers/tasks.ts' },
        output,
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { preload: 'electron/preload.ts', decoder: 'electron/shell/audio-files/decoder-page.ts' },
        output,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    build: {
      license,
      minify: true,
      // Inlined assets would need `data:` in the content security policy.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        // Each file is a request to the main process, which is busy opening the install at launch.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
});
