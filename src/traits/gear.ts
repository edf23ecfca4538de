import { certain, plainThreshold } from '../rules/roll';
import type { Trait, Traits } from './trait';
import { betweenBattles } from './trait';

export const SHIELDED_EYES = {
  test(test) {
    if (test.against === 'flash') test.reroll = 'Shielded eyes';
  },
  feat: (feat) => feat === 'seeThroughSmoke',
} satisfies Partial<Trait>;

const fallsSafely = (cause: string, evenIfHurled: boolean): Partial<Trait> => ({
  test(test) {
    if (test.against === 'footing') test.waiver = { cause };
  },
  defend({ kind, hurled, evasions }) {
    if (kind === 'fall' && (evenIfHurled || !hurled)) evasions.unshift(certain(cause));
  },
});

export const GEAR: Traits = {
  powered: {
    name: 'Powered',
    summary: 'Saves on 2D6, and gives its wearer +1 Strength.',
    stats(stats) {
      stats.s++;
    },
    defend(strike) {
      strike.saveDice = 2;
    },
  },
  'clip-harness': {
    name: 'Clip harness',
    summary: 'Never loses its footing, and jumps down unharmed. An enemy who hurls it cuts the line.',
    ...fallsSafely('Clip harness', false),
  },
  'grav-chute': {
    name: 'Grav-chute',
    summary: 'Never loses its footing, and takes no harm from any fall short of being hurled into a pit.',
    ...fallsSafely('Grav-chute', true),
  },
  'photo-visor': {
    name: 'Photo-visor',
    summary: 'Re-rolls a failed test against a photon flash, and shoots through smoke at −1.',
    ...SHIELDED_EYES,
  },
  'infra-goggles': {
    name: 'Infra-goggles',
    summary: 'An infra-red sight for every gun: heavy cover counts as light, and light cover as none.',
    shoot(shot) {
      if (!shot.ran) shot.infraRed = true;
    },
  },
  respirator: {
    name: 'Respirator',
    summary: 'Re-rolls a failed Toughness test against gas.',
    test(test) {
      if (test.against === 'gas') test.reroll = 'Respirator';
    },
  },
  'medi-pack': {
    name: 'Medi-pack',
    summary:
      'Instead of attacking, a Medic treats a Down friend beside it: up with a flesh wound on 1–4, still Down on 5, and Out of Action on 6.',
  },
  'extra-ammo': {
    name: 'Extra ammo',
    summary: 'Re-rolls one failed ammo roll, and is then used up.',
    ammo({ spares }) {
      spares.push('Extra ammo');
    },
  },
  'camo-cloak': {
    name: 'Camo-cloak',
    summary: 'Any cover gives it −2 to be hit instead of a better save.',
    targeted(shot) {
      if (shot.cover) shot.veils.push({ label: 'Camo-cloak', value: -2 });
      shot.cover = 0;
    },
  },
  'refractor-field': {
    name: 'Refractor field',
    summary:
      'A further save of 5+ against shots, blasts and flames, which nothing modifies. Its glow gives +1 to hit the wearer.',
    targeted({ hit }) {
      hit.push({ label: 'Refractor field', value: 1 });
    },
    defend({ kind, wards }) {
      if (kind === 'shot' || kind === 'area') wards.push(plainThreshold('Refractor field', 5));
    },
  },
  'bio-booster': {
    name: 'Bio-booster',
    summary: 'Its first injury roll of the battle is a flesh wound on 1–4.',
    defend(strike) {
      strike.cushion = { cause: 'Bio-booster', trait: 'bio-booster', upTo: 4 };
    },
  },
  'bio-scanner': {
    name: 'Bio-scanner',
    summary:
      'A broken enemy gains nothing from hiding against its shots. It spots any unspotted enemy within 6 cells, through walls.',
    feat: (feat) => feat === 'scan',
    shoot(shot) {
      shot.hiding = false;
    },
  },
  'blindsnake-pouch': {
    name: 'Blindsnake pouch',
    summary: 'Avoids each hit from a watcher or from overwatch on a 4+.',
    targeted({ reaction, evasions }) {
      if (reaction) evasions.push(plainThreshold('Blindsnake pouch', 4));
    },
  },
  'auto-repairer': {
    name: 'Auto repairer',
    summary: 'In a gang with a heavy weapon to tend, everyone ignores a failed ammo roll on a 4+.',
    prepare({ shares }, side) {
      if (side.some(({ kit }) => kit.weapons.some(({ kind }) => kind === 'heavy'))) shares.push('repaired');
    },
  },
  silencer: {
    name: 'Silencer',
    summary:
      'Its shots raise no alarm, unless they hit and leave their target standing. An unspotted shooter faces a spotting test.',
    silent: true,
  },
  screamers: {
    name: 'Screamers',
    summary: 'When its base is attacked, each move by an intruder sets off the alarm on a 4+. They last one fight.',
    feat: (feat) => feat === 'scream',
  },
  stummers: {
    name: 'Stummers',
    summary: "They cancel the enemy's screamers, and last one fight.",
    feat: (feat) => feat === 'stum',
  },
  'com-bead-set': betweenBattles(
    'Com-bead set',
    'When a territory is attacked, it calls back those who are searching or scavenging in that settlement. This is a ruling.',
  ),
  'vox-caster': betweenBattles(
    'Vox caster',
    'As com-beads, and it also calls back those who are one tunnel away. This is a ruling.',
  ),
  'isotropic-fuel-rod': betweenBattles('Isotropic fuel rod', 'Can be spent to found a Settlement.'),
  'ratskin-map': betweenBattles('Ratskin map', 'May lead to a cache, to nothing, or to a scrap worm nest.'),
  'mung-vase': betweenBattles('Mung vase', 'Probably a fake, and just possibly a fortune.'),
  'cheap-bionics': betweenBattles('Cheap bionics', 'One bionic at half price.'),
};
