import { createRequire } from 'node:module';

/** `import body from 'icon:crosshair'` gives one icon's SVG body, so the 6 MB set stays out of the game. */
export const icons = () => ({
  name: 'icons',
  resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith('\0icon:')) return;
    const set = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    return `export default ${JSON.stringify(set.icons[id.slice('\0icon:'.length)].body)}`;
  },
});

const POLICY = [
  ...['default-src', 'base-uri', 'form-action'].map((directive) => `${directive} 'none'`),
  ...['script', 'style', 'font', 'connect', 'media', 'manifest'].map((kind) => `${kind}-src 'self'`),
  // Phaser's own textures are data, and the game paints pictures into blobs.
  "img-src 'self' data: blob:",
].join('; ');

/** Only for builds: the development server injects styles that the policy forbids. */
export const contentSecurityPolicy = () => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
});
