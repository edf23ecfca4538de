// Builds the replay viewer a second time, as one page that needs no other file, for the game to fill with a battle.
import { createHash } from 'node:crypto';
import { build } from 'vite';
import { icons } from './icons.js';
import { LICENCES, licences } from './licences.js';
import { slimPhaser } from './slimPhaser.js';

const FILE = 'replay-page.txt';
/** It stands before the script, which takes it away, so a file that is cut short still explains itself. */
const WAITING =
  'Opening a Hive Ulysses replay. If nothing happens, the file is cut short or edited, or scripts are blocked here. Download it again, and open it in a browser.';

/** Sound would double the page's size, and no browser that runs it needs the older font format. */
const selfContained = () => ({
  name: 'self-contained',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id.endsWith('/audio/sounds')) return this.resolve(id.replace(/sounds$/, 'silence'), importer);
    if (id.endsWith('?worker')) return this.resolve(`${id}&inline`, importer);
  },
  transform: (code, id) =>
    id.includes('@fontsource') ? code.replace(/, url\([^)]*\.woff\) format\('woff'\)/, '') : undefined,
});

const byHash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function buildPage(resolve) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [selfContained(), licences(), icons(), slimPhaser()],
    resolve,
    // A page opened from a disk cannot start a worker that is a module.
    worker: { format: 'iife' },
    build: {
      write: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: 'src/ui/replay/standalone.tsx', output: { codeSplitting: false } },
    },
  });
  const script = output.find(({ isEntry }) => isEntry).code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const textOf = (ending) => output.find(({ fileName }) => fileName.endsWith(ending)).source;
  const style = `${textOf('.css')}.waiting-for-script{margin:3rem}`;
  const policy = `default-src 'none'; script-src ${byHash(script)}; style-src ${byHash(style)}; img-src data: blob:; font-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<title>Hive Ulysses</title>
<link rel="icon" href="data:,">
<meta name="replay">
<style>${style}</style>
</head>
<body>
<p class="waiting-for-script">${WAITING}</p>
<script type="module">${script}</script>
<!--
${textOf(LICENCES).replace(/--+/g, '-')}
-->
</body>
</html>
`;
}

export const replayPage = (resolve) => ({
  name: 'replay-page',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: FILE, source: await buildPage(resolve) });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${FILE}`, (_, response, fail) => buildPage(resolve).then((page) => response.end(page), fail));
  },
});
