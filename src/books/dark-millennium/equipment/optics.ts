// Sights, lenses and scanners.
import type { Kit } from '../../../content/gang';
import type { WeaponFamily } from '../../../content/items';
import { plainThreshold } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';

/** The book's 50 metres. */
const FAR = 25;
/** Few lines of fire on a board are as long as the book asks. */
const SCOPE_BEYOND = 12;
const POWERED: readonly WeaponFamily[] = ['las', 'plasma', 'melta', 'power', 'shock', 'chain'];

const hums = (kit: Kit) =>
  Boolean(kit.armour?.traits.includes('powered')) || kit.weapons.some(({ family }) => POWERED.includes(family));

const lenses = (name: string): Trait => ({
  name,
  summary: 'Its wearer ignores night, and is spared a blinding flash on a 3+.',
  shoot(shot) {
    shot.seesInDark = true;
  },
  test(test) {
    if (test.against === 'flash') test.ward = plainThreshold(name, 3);
  },
});

export const OPTICS: Traits = {
  'photo-contacts': lenses('Photo contacts'),
  'darkening-visor': lenses('Photo-visor'),
  'thermal-goggles': {
    name: 'Infra-goggles',
    summary: 'Its wearer ignores night. Unless it has run, heavy cover counts as light, and light cover as none.',
    shoot(shot) {
      shot.seesInDark = true;
      if (!shot.ran) shot.infraRed = true;
    },
  },
  'thermal-sight': {
    name: 'Infra-red sight',
    summary: 'Unless the shooter has run, the gun ignores night and all cover.',
    shoot(shot) {
      if (!shot.ran) Object.assign(shot, { seesInDark: true, cover: 0 });
    },
  },
  'steady-red-dot': {
    name: 'Red-dot laser sight',
    summary: `+1 to hit within ${FAR} cells, and the target has no chance to spot the dot.`,
    shoot({ ran, weapon, hit, cells = 0 }) {
      if (!ran && !weapon.template && cells <= FAR) hit.push({ label: 'Red-dot laser sight', value: 1 });
    },
  },
  'long-scope': {
    name: 'Telescopic sight',
    summary: `+1 to hit beyond ${SCOPE_BEYOND} cells, if the shooter has not moved.`,
    shoot({ moved, hit, cells = 0 }) {
      if (!moved && cells > SCOPE_BEYOND) hit.push({ label: 'Telescopic sight', value: 1 });
    },
  },
  'wide-bio-scanner': {
    name: 'Bio-scanner',
    summary: `A broken enemy gains nothing from hiding against its shots. It spots any unspotted enemy within ${FAR} cells, through walls.`,
    feat: (feat) => feat === 'scan',
    scans: (gap) => gap <= FAR,
    shoot(shot) {
      shot.hiding = false;
    },
  },
  'energy-scanner': {
    name: 'Energy scanner',
    summary: `Within ${FAR} cells and through walls, it spots any unspotted enemy with power armour or a las, plasma, melta, power, shock or chain weapon. It stops short of every hidden mine.`,
    scans: (gap, quarry) => gap <= FAR && hums(quarry),
    notices: () => true,
  },
};
