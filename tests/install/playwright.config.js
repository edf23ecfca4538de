import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig({
  timeout: 900_000,
  workers: 1,
  reporter: 'list',
  outputDir: '../../test-results/install',
  use: { ...usual.use, actionTimeout: 120_000 },
});
