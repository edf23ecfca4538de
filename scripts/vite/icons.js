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
