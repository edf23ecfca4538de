// Builds Phaser from its source with only the parts in phaserParts.js, as its own custom builds do.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PARTS = fileURLToPath(new URL('phaserParts.js', import.meta.url));
const PACKAGES = dirname(dirname(createRequire(import.meta.url).resolve('phaser/package.json')));
const SWITCHES = { CANVAS_RENDERER: true, WEBGL_RENDERER: true, WEBGL_DEBUG: false, FEATURE_SOUND: false };
const SWITCH = new RegExp(`typeof (${Object.keys(SWITCHES).join('|')})`, 'g');

/** Phaser's core requires these, and calls on them only for filters, render textures, sound, video and debugging. */
const UNUSED = /phaser3spectorjs|phaser\/src\/(.*filters\/|.*DynamicTexture|device\/(Audio|Video)|sound\/)/;
/** Phaser's own test opens a WebGL context only to drop it, and `openStage` has made that test already. */
const FEATURES = /phaser\/src\/device\/Features/;

export const slimPhaser = () => ({
  name: 'slim-phaser',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^phaser($|\/src\/)/ },
    handler(id) {
      // The package does not export its source.
      return this.resolve(id === 'phaser' ? PARTS : join(PACKAGES, `${id}.js`));
    },
  },
  load: {
    filter: { id: [UNUSED, FEATURES] },
    handler: (id) => `module.exports = ${FEATURES.test(id) ? '{ canvas: true, webGL: true }' : 'null'};`,
  },
  transform: {
    filter: { id: /phaser\/src\//, code: /typeof [A-Z]/ },
    handler: (code) => ({ code: code.replace(SWITCH, (_, name) => SWITCHES[name]), map: null }),
  },
});
