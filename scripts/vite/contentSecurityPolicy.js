const POLICY = [
  ...['default-src', 'base-uri', 'form-action'].map((directive) => `${directive} 'none'`),
  ...['script', 'style', 'font', 'connect', 'manifest'].map((kind) => `${kind}-src 'self'`),
  // howler lets go of a sound by loading a moment's silence, which is data.
  "media-src 'self' data:",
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
