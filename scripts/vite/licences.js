// The libraries' licences ask that their notices go with every copy, and minifying strips them from the code.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const LICENCES = 'licences.txt';

const textOf = (path) => readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');

/** Vite lists what it finds in the bundle. The icons are copied in as text, and the service worker is built apart. */
const unlisted = () => `
## Icons (CC BY 3.0)

From https://game-icons.net, by Lorc, Delapouite and contributors, under https://creativecommons.org/licenses/by/3.0/.
They are recoloured.

## Workbox (MIT)

${textOf('workbox-precaching/LICENSE')}`;

/** It has no licence file for Vite to find. */
const SEEDRANDOM = /(?<=## seedrandom .*\n)/;
const seedrandomNotice = () => `\n${/Copyright.*/s.exec(textOf('seedrandom/README.md'))}`;

export const licences = () => ({
  name: 'licences',
  apply: 'build',
  config: () => ({ build: { license: { fileName: LICENCES } } }),
  generateBundle: {
    order: 'post',
    handler(_, { [LICENCES]: file }) {
      const extra = this.environment.config.build.ssr ? '' : unlisted();
      file.source = `# Hive Ulysses\n\n${textOf('../../LICENSE')}\n${file.source.replace(SEEDRANDOM, seedrandomNotice)}${extra}`;
    },
  },
});
