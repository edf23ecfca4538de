// Fittings that give a gun another use, and those that change how a weapon handles.

import type { Ability } from '../../../battle/abilities/ability';
import { standingEnemiesOf } from '../../../battle/queries/fighters';
import { armAt, roundsLeft } from '../../../battle/queries/guns';
import { armsOf } from '../../../content/arms';
import type { Load } from '../../../content/items';
import { plainThreshold } from '../../../rules/roll';
import type { Traits } from '../../../traits/trait';
import { reworks } from '../../refitting';

const LAUNCHER = 'auxiliary-launcher';
const BLADES = ['bayonet', 'mono-bayonet', 'thresher'];
/** To the computer: less than most shots, and more than doing nothing. */
const RELOAD_WORTH = 0.08;

const ONE_PLAIN_HIT = { damage: 1, hits: 1, shots: 1, rapidFire: false, sustainedFire: null, ammo: null } as const;

/** The load has nothing of the gun's. */
const mounts = (id: string, load: Pick<Load, 'name' | 'traits'> & Partial<Load>) =>
  reworks(id, (weapon) => ({
    ...weapon,
    loads: [...weapon.loads, { ...ONE_PLAIN_HIT, separate: true, without: weapon.traits, ...load }],
  }));

const blade = (id: string, name: string, figures: Partial<Load>) => ({
  name,
  clashes: BLADES,
  ...mounts(id, { name, traits: [], kind: 'melee', family: 'blade', template: null, uses: null, ...figures }),
});

const reload: Ability['run'] = ({ emit }, { fighter, slot = 0 }) => emit({ type: 'reloaded', fighter, slot });

const RELOAD: Ability = {
  takes: 'activation',
  quiet: true,
  aims: ({ world }, id) =>
    armsOf(world.fighter[id]).flatMap(({ traits, host }, slot) => {
      const { jammed, lost } = world.arms[id];
      const isSpent =
        slot !== host && traits.includes(LAUNCHER) && traits.includes('explosive') && jammed.includes(slot);
      return isSpent && !lost.some((loss) => loss.slot === host) ? { at: world.position[id], slot } : [];
    }),
  words({ world }, { fighter, slot = 0 }) {
    const gun = armAt(world, fighter, armAt(world, fighter, slot).host).name.toLowerCase();
    return { title: `Reload the ${gun}’s launcher`, text: 'loads another grenade' };
  },
  forecast: () => ({ chances: [] }),
  worth: ({ world }, { fighter }) => (standingEnemiesOf(world, fighter).length ? RELOAD_WORTH : 0),
  run: reload,
};

/** Only a gun whose rounds are counted has any to top up. */
const SNAP_IN: Ability = {
  takes: 'move',
  quiet: true,
  aims: ({ world }, id) =>
    world.fighter[id].weapons.flatMap(({ traits, clip }, slot) => {
      const isLow = clip && traits.includes('speed-clips') && Number(roundsLeft(world, id, slot)) <= clip / 2;
      return isLow && !world.arms[id].lost.some((loss) => loss.slot === slot) ? { at: world.position[id], slot } : [];
    }),
  words: ({ world }, { fighter, slot = 0 }) => ({
    title: `Speed-load the ${armAt(world, fighter, slot).name.toLowerCase()}`,
    text: 'snaps in a speed clip',
  }),
  forecast: () => ({ chances: [] }),
  worth: ({ world }, { fighter, slot = 0 }) => (roundsLeft(world, fighter, slot) ? 0 : 3 * RELOAD_WORTH),
  run: reload,
};

export const ATTACHMENTS: Traits = {
  bayonet: {
    ...blade('bayonet', 'Bayonet', { strength: 'user', saveMod: 0 }),
    summary: 'The gun fights as a knife, with no reach.',
  },
  'mono-bayonet': {
    ...blade('mono-bayonet', 'Mono bayonet', { strength: 'user', saveMod: -1 }),
    summary: 'The gun fights as a knife, at −1 to the save.',
  },
  thresher: {
    ...blade('thresher', 'Thresher', { family: 'chain', strength: 'user+2', saveMod: -1 }),
    summary: 'The gun fights as a chain axe. Its weight costs −1 to hit at long range, which its figures include.',
  },
  [LAUNCHER]: {
    name: 'Auxiliary launcher',
    summary: 'The gun can fire one frag grenade. Loading another takes a whole activation.',
    clashes: [LAUNCHER],
    ability: RELOAD,
    ...mounts(LAUNCHER, {
      name: 'Auxiliary launcher',
      traits: ['explosive', LAUNCHER],
      family: 'launcher',
      short: 0,
      long: -1,
      strength: 4,
      saveMod: -1,
      hits: 'D3',
      template: { shape: 'blast', size: 1.5 },
      uses: 1,
    }),
  },
  'compact-pattern': {
    name: 'Compact',
    summary: 'It cannot parry. Its bearer draws their melee weapons at once when charged, which is a ruling.',
    drawsWhenCharged: true,
    ...reworks('compact-pattern', (weapon) => ({ ...weapon, traits: weapon.traits.filter((id) => id !== 'parry') })),
  },
  'mono-edge': {
    name: 'Mono edge',
    summary: 'Its save modifier is 1 stronger, which its figures include.',
    clashes: ['monoweapon'],
  },
  'custom-grip': {
    name: 'Custom grip',
    summary: 'A gun re-rolls a 1 to hit. In a fight, each 1 gives the opponent a point less. This is a ruling.',
    clashes: ['custom-grip'],
    shoot({ rerollsOfOne }) {
      rerollsOfOne.push('Custom grip');
    },
    fight(fight) {
      fight.fumbleCost = Math.max(0, fight.fumbleCost - 1);
    },
  },
  'speed-clips': {
    name: 'Speed clips',
    summary:
      'The revolver ignores a failed ammo roll on a 3+. Where rounds are counted, it is reloaded in place of a move.',
    ability: SNAP_IN,
    clashes: ['speed-clips'],
    ammo({ mends }) {
      mends.push(plainThreshold('Speed clips', 3));
    },
  },
  'sight-rail': {
    name: 'Second sight rail',
    summary: 'The gun may carry two sights.',
    clashes: ['sight-rail'],
    addsSight: true,
  },
};
