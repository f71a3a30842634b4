import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '../test/app',
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  // The tests share one screen's focus and one clipboard, and listen to audio in real time.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
