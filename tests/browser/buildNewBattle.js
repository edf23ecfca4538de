import { build } from 'vite';

export default async function buildNewBattle() {
  const input = 'tests/browser/newBattle.js';
  await build({ logLevel: 'error', build: { ssr: input, outDir: 'dist/tests', rolldownOptions: { input } } });
}
