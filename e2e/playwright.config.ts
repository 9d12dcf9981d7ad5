import { defineConfig } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from './support/chromium.ts';

export default defineConfig({
  testDir: 'tests',
  outputDir: process.env.SPARVEN_TEST_RESULTS ?? 'test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    locale: 'sv-SE',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: LOOPBACK_ONLY },
  },
});
