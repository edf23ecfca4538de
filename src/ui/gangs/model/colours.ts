// The colours on offer for a fighter and a gang.
export const SKINS = [
  '#f6dcc4',
  '#ecc3a0',
  '#d99a68',
  '#b0714a',
  '#8a5638',
  '#5c3a28',
  '#c4c8c0',
  '#6aa83c',
  '#3f7a34',
];
export const DYES = [
  '#2b2622',
  '#7a4a2a',
  '#e8c050',
  '#f2f0ea',
  '#ff7a1e',
  '#e42a3c',
  '#ff4fa8',
  '#9a52e8',
  '#2a86dc',
  '#5ad048',
];
export const PAINTS = [
  '#e42a3c',
  '#ff7a1e',
  '#ffc93c',
  '#5ad048',
  '#1cb58a',
  '#4ab8ff',
  '#9a52e8',
  '#ff4fa8',
  '#f2ead2',
  '#30363f',
];
export const CLOTHS = [
  '#4a2a3c',
  '#5a4424',
  '#2f4a2a',
  '#22484a',
  '#263a56',
  '#3c2c5c',
  '#48505a',
  '#22242a',
  '#8a7a5c',
  '#c8c0a8',
];
export const GANG_COLOURS = { main: 'Armour', trim: 'Trim', cloth: 'Cloth', eye: 'Lenses', base: 'Base' } as const;
