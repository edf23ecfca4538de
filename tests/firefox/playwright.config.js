import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig({
  timeout: 600_000,
  workers: 1,
  reporter: 'list',
  outputDir: '../../test-results/firefox',
  use: usual.use,
  webServer: { ...usual.webServer, cwd: '../..' },
});
