import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from './scripts/chromium.js';

const PORT = Number(process.env.TEST_PORT ?? 4297);

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/buildNewBattle.js',
  // What Vite has built needs no second pass through Babel.
  build: { external: ['**/dist/**'] },
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    // A still board leaves the processor to the tests. Those that watch animations ask for motion.
    contextOptions: { reducedMotion: 'reduce' },
    // Each of these saves work that only a few tests are about.
    serviceWorkers: 'block',
    deviceScaleFactor: 0.5,
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: chromiumPath(),
      // A test's page closes before the costliest compiler has paid its way, and a larger nursery is swept less often.
      args: [...CHROMIUM_FLAGS, '--js-flags=--no-turbofan --min-semi-space-size=32'],
    },
  },
  webServer: { command: `node dist/cli/ulysses.js --port ${PORT}`, port: PORT },
});
