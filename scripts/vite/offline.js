import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#06111a';

const icon = (name, size, purpose) => ({ src: `${name}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose });

/** Writes the manifest, and builds the service worker with a list of every file of the game. */
export const offline = () =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/ui/install',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself, and no browser that runs the game needs the older font format.
      globIgnores: ['*.webmanifest', '**/*.woff'],
      maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Hive Ulysses',
      short_name: 'Hive Ulysses',
      description: 'A tactics game of underhive gang fights, with exact odds.',
      lang: 'en-GB',
      categories: ['games'],
      display: 'standalone',
      orientation: 'any',
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [icon('icon-192', 192, 'any'), icon('icon-512', 512, 'any'), icon('icon-maskable', 512, 'maskable')],
      shortcuts: [
        { name: 'Quick battle', url: './#/quick' },
        { name: 'Battles and replays', url: './#/battles' },
        { name: 'Rules', url: './#/rules' },
      ],
    },
  });
