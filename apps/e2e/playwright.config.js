import process from 'node:process';
import { defineConfig } from '@playwright/test';
import { stack } from '@sanaga/testing';

export default defineConfig({
  testDir: 'src/browser',
  outputDir: '../../tmp/playwright',
  // The tests share one stack, and some stop its services.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: stack.gatewayUrl,
    locale: 'en-GB',
    timezoneId: 'Africa/Douala',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Playwright waits out every animation before it clicks.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: ['--disable-quic', '--disable-gpu'],
    },
  },
});
