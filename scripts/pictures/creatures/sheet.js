// Runs in the page: paints every species at one scale, beside a ganger.
import '@fontsource/barlow-condensed/latin-700.css';
import { drawBase } from '../../../src/art/figures/pictures/base';
import { BASE_SCALE, statureOf } from '../../../src/art/figures/pictures/boardFigure';
import { paintFigure } from '../../../src/art/figures/pictures/figureSprite';
import { loadoutOf } from '../../../src/art/figures/posing/loadout';
import { standing } from '../../../src/art/figures/posing/poses';
import { newBrush, rect, scoped, text } from '../../../src/art/paint';
import { gripFor } from '../../../src/battle/grips';
import { lookSchema } from '../../../src/content/look';
import { builtInGangs } from '../../../src/ruleset/catalogue';
import { ARMOURY } from '../../../src/ruleset/ruleset';

const SCALE = 1.15;
const WIDTH = 2400;
/** Each row's height, whether it is wild, and its species with the width that each needs. */
const ROWS = [
  [
    470,
    true,
    {
      mutant: 270,
      'plague-zombie': 220,
      domestalker: 330,
      hivepounder: 320,
      'scrap-worm-larva': 220,
      'scrap-worm': 280,
      'scrap-worm-matriarch': 380,
    },
  ],
  [420, true, { 'mutant-spitter': 260, 'mutant-brute': 320, 'rogue-psyker': 280 }],
  [370, true, { 'giant-rat': 260, 'wolf-spider': 290, milliasaur: 290, 'carrion-bat': 280, ripperjack: 250 }],
  [
    430,
    false,
    {
      ogryn: 300,
      ambot: 320,
      servitor: 260,
      'cyber-mastiff': 250,
      'tiny-beast': 170,
      'winged-beast': 200,
      'small-beast': 240,
    },
  ],
  [500, false, { 'medium-beast': 300, 'large-beast': 380, 'gigantic-beast': 440 }],
  [
    420,
    false,
    {
      beastman: 260,
      'beastman-champion': 300,
      'chaos-cultist': 220,
      'chaos-acolyte': 260,
      'chaos-icon-bearer': 260,
      'chaos-magus': 220,
      'magus-champion': 240,
      'chaos-demagogue': 280,
    },
  ],
  [
    420,
    false,
    {
      exodite: 220,
      'exodite-champion': 250,
      'exodite-hero': 240,
      'exodite-lord': 260,
      'exodite-dragon': 380,
      'eldar-ranger': 260,
      'ranger-leader': 260,
    },
  ],
  [400, false, { bike: 250, 'bike-with-sidecar': 310, groundcar: 370, truck: 400, 'open-topped-truck': 420 }],
];
/** From the foot of a row up to its bases. */
const FLOOR = 118;
const GANGER_WIDTH = 270;
const ARMS = {
  ogryn: ['massive-axe'],
  mutant: ['club'],
  'large-beast': ['heavy-stubber'],
  'gigantic-beast': ['autocannon', 'heavy-flamer'],
  'open-topped-truck': ['heavy-stubber'],
};
const WILD_BASE = '#a8b060';

function appearanceOf(species, livery) {
  const weapons = (ARMS[species] ?? []).map((id) => ARMOURY.weapons.find((weapon) => weapon.id === id));
  if (species === 'open-topped-truck') weapons[0] = { ...weapons[0], traits: ['twin-linked'] };
  return { look: lookSchema.parse({ species }), livery, shape: 'circle', weapons, armour: null };
}

function stand(brush, appearance, name, x, y) {
  const loadout = loadoutOf(appearance.weapons, appearance.weapons.length ? gripFor(appearance.weapons, 0) : []);
  const pose = standing(loadout, appearance.livery.style);
  const { picture, anchor } = paintFigure(
    appearance,
    loadout,
    pose,
    (SCALE * statureOf(appearance, pose)) / BASE_SCALE,
  );
  scoped(brush, () => {
    brush.setTransform(SCALE, 0, 0, SCALE, x, y);
    drawBase(brush, appearance);
  });
  brush.drawImage(picture, x - anchor.x, y - anchor.y);
  text(brush, name.replaceAll('-', ' ').toUpperCase(), x, y + 102, 26, '#f2f5f5');
}

export async function paintSheet() {
  await document.fonts.load('700 26px "Barlow Condensed"');
  const gangs = builtInGangs().map(({ value }) => value);
  const brush = newBrush(
    WIDTH,
    ROWS.reduce((sum, [height]) => sum + height, 20),
  );
  rect(brush, 0, 0, WIDTH, brush.canvas.height, '#1b2a31');
  let bottom = 0;
  for (const [row, [height, wild, widths]] of ROWS.entries()) {
    const { livery, fighters } = gangs[row % 2];
    const gap =
      (WIDTH - Object.values(widths).reduce((sum, width) => sum + width, GANGER_WIDTH)) /
      (Object.keys(widths).length + 1);
    bottom += height;
    stand(
      brush,
      { ...fighters[row % fighters.length], livery, shape: 'circle' },
      'ganger',
      GANGER_WIDTH / 2 + 20,
      bottom - FLOOR,
    );
    let left = GANGER_WIDTH + gap;
    for (const [species, width] of Object.entries(widths)) {
      stand(
        brush,
        appearanceOf(species, wild ? { ...livery, base: WILD_BASE } : livery),
        species,
        Math.round(left + width / 2),
        bottom - FLOOR,
      );
      left += width + gap;
    }
  }
  return brush.canvas;
}
