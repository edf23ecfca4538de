import { defineConfig } from 'vitest/config';
import { chunks } from './scripts/vite/chunks.js';
import { contentSecurityPolicy } from './scripts/vite/contentSecurityPolicy.js';
import { fetchAhead } from './scripts/vite/fetchAhead.js';
import { icons } from './scripts/vite/icons.js';
import { licences } from './scripts/vite/licences.js';
import { markdown } from './scripts/vite/markdown.js';
import { offline } from './scripts/vite/offline.js';
import { plainExports } from './scripts/vite/plainExports.js';
import { replayPage } from './scripts/vite/replayPage.js';
import { slimPhaser } from './scripts/vite/slimPhaser.js';

// Its default entry cannot be bundled.
const resolve = { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } };

export default defineConfig(({ command, isSsrBuild }) => ({
  base: './',
  plugins: [
    icons(),
    licences(),
    markdown(),
    plainExports(),
    slimPhaser(),
    !isSsrBuild && [chunks(), fetchAhead()],
    contentSecurityPolicy(),
    !isSsrBuild && replayPage(resolve),
    command === 'build' && !isSsrBuild && offline(),
  ],
  publicDir: !isSsrBuild && 'assets/public',
  worker: { format: 'es' },
  resolve,
  // Unless the development server finds every package at its start, it reloads the page as it meets each one.
  optimizeDeps: {
    entries: ['index.html', 'src/**/*.worker.ts'],
    rolldownOptions: { transform: { jsx: { importSource: 'preact' } } },
  },
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? { outDir: 'dist/cli', rolldownOptions: { input: 'src/cli/ulysses.ts', output: { codeSplitting: false } } }
    : { outDir: 'dist/game', assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 60_000,
    // No test changes a module, and loading the game afresh for each file would double the run.
    isolate: false,
    maxWorkers: '100%',
    // A larger nursery is swept less often, and code that soon meets new shapes is cheaper to compile with less inlined.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64', '--max-inlined-bytecode-size-cumulative=150'],
    server: { deps: { inline: ['jsonc-parser'] } },
  },
}));
