// Gas grenades, and what keeps their gas out.
import type { EventOf } from '../../../battle/events';
import { isEngaged, isStanding, strideOf } from '../../../battle/queries/fighters';
import { gasesAt } from '../../../battle/queries/gases';
import { CRAWL, movesAmong, routesOf } from '../../../battle/queries/movement';
import { travel } from '../../../battle/systems/travel';
import type { Turn } from '../../../battle/turn';
import { distance } from '../../../board/terrain';
import type { Kit } from '../../../content/gang';
import type { ShotDraft, TestDraft } from '../../../rules/attack/drafts';
import { plainThreshold } from '../../../rules/roll';
import { slowTo } from '../../../traits/marks';
import type { Trait, Traits } from '../../../traits/trait';

const [CHOKED, PANICKED, DELIRIOUS] = ['gas-choked', 'gas-panicked', 'gas-delirious'];
export const GAS_MARKS = [CHOKED, PANICKED, DELIRIOUS];

/** What a test is against when the gas works through the skin, where no filter helps. */
const ON_SKIN = 'contact gas';
const SEALED = 'sealed-suit';
const SEALED_ARMOUR = ['power-armour', 'void-armour'];
const SEES_STRAIGHT = plainThreshold('Hallucinogen', 4);

const cloud = (
  name: string,
  colour: string,
  effect: string,
  how: Omit<NonNullable<ShotDraft['affliction']>, 'cause'>,
) =>
  ({
    name,
    summary: `Whoever is in the cloud ${effect}. It lingers, and clears on a 1 as a round ends.`,
    lingers: colour,
    shoot(shot) {
      shot.affliction = { ...how, cause: name };
    },
  }) satisfies Trait;

/** Of two filters, the better counts. */
function filter(test: TestDraft, name: string, need: number) {
  if (test.against === 'gas' && need < (test.ward?.need ?? 7)) test.ward = plainThreshold(name, need);
}

export function withSeals(kit: Kit): Kit {
  const sealed = kit.nature?.moves === 'drives' || SEALED_ARMOUR.includes(kit.armour?.id ?? '');
  return sealed && !kit.traits.includes(SEALED) ? { ...kit, traits: [...kit.traits, SEALED] } : kit;
}

/** One who is held in a melee, or carried, can only cower. */
export function fleeIfPanicked(turn: Turn, { fighter, mark }: EventOf<'afflicted'>) {
  const { world, ruleset } = turn;
  if (mark !== PANICKED || !isStanding(world, fighter) || isEngaged(world, fighter) || world.carrier[fighter] !== null)
    return;
  const source = gasesAt(world, world.position[fighter]).find(({ gas }) => ruleset.traits[gas.trait] === SCARE);
  if (!source) return;
  const gap = (cell: number) => (gasesAt(world, cell).length ? 0 : distance(world.terrain, source.at, cell));
  const routes = movesAmong(world, fighter, routesOf(world, fighter, strideOf(turn, fighter).run));
  const [farthest] = routes.sort((a, b) => gap(b.cell) - gap(a.cell));
  if (farthest) travel(turn, fighter, farthest, 'panic');
}

const SCARE = cloud('Scare gas', '#ffb21e', 'tests Leadership, or runs from it and loses an activation', {
  mark: PANICKED,
  against: 'gas',
  stat: 'ld',
});

export const GASES: Traits = {
  'lingering-choke-gas': cloud('Choke gas', '#9cf02e', 'is choked, and can only crawl', {
    mark: CHOKED,
    against: 'gas',
    stat: 'none',
  }),
  'lingering-scare-gas': SCARE,
  'lingering-hallucinogen-gas': cloud('Hallucinogen gas', '#e45cff', 'is delirious, unless sealed in', {
    mark: DELIRIOUS,
    against: ON_SKIN,
    stat: 'none',
  }),

  [CHOKED]: {
    name: 'Choked',
    summary: `Until its activation ends it moves only ${CRAWL} cells, and cannot attack.`,
    gained: 'is choked by the gas',
    shed: 'gets a breath',
    verb: 'choke',
    lapses: ['activationEnd', 'felled'],
    stride(stride) {
      slowTo(stride, CRAWL);
      stride.unable ??= 'choking';
    },
  },
  [PANICKED]: {
    name: 'Panicked',
    summary: 'It runs from the gas at once, and loses its present activation, or else its next.',
    gained: 'is panicked by the gas',
    shed: 'stops panicking',
    verb: 'panic',
    lapses: ['activationEnd', 'felled'],
    stride(stride) {
      stride.unable ??= 'panicking';
    },
    activate: () => ({ cause: 'Panicked', pass: {}, fail: { idles: true } }),
  },
  [DELIRIOUS]: {
    name: 'Delirious',
    summary: `When it next begins an activation with an enemy in sight, it needs a ${SEES_STRAIGHT.need}+, or attacks whoever is nearest, friend or foe. This is a ruling.`,
    gained: 'sees foes on every side',
    shed: 'comes to its senses',
    verb: 'madden',
    lapses: ['felled'],
    activate: () => ({
      cause: 'Hallucinogen',
      test: SEES_STRAIGHT,
      needsQuarry: true,
      pass: { sheds: DELIRIOUS },
      fail: { sheds: DELIRIOUS, lashesOut: true },
    }),
  },

  'filter-plugs': {
    name: 'Filter plugs',
    summary: 'They keep out a gas grenade’s gas on a 4+, unless it works through the skin.',
    test: (test) => filter(test, 'Filter plugs', 4),
  },
  'full-respirator': {
    name: 'Respirator',
    summary:
      'It keeps out a gas grenade’s gas on a 2+, unless that works through the skin, and re-rolls a failed Toughness test against gas.',
    test(test) {
      filter(test, 'Respirator', 2);
      if (test.against === 'gas' && test.stat === 't') test.reroll = 'Respirator';
    },
  },
  [SEALED]: {
    name: 'Sealed in',
    summary: 'No gas affects it.',
    test(test) {
      if (test.against === 'gas' || test.against === ON_SKIN) test.waiver = { cause: 'Sealed in' };
    },
  },
};
