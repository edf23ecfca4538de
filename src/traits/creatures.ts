// What monsters and mutants are, and what they bite with.

import type { Nature } from '../content/nature';
import { plainStrike } from '../rules/attack/planStrike';
import { modified } from '../rules/body';
import { certain, plainThreshold } from '../rules/roll';
import { helpless } from './marks';
import type { Trait, Traits } from './trait';

const ENVELOP_STRENGTH = 4;

export const being =
  (nature: Nature): Trait['outfit'] =>
  (kit) => {
    kit.nature = { ...kit.nature, ...nature };
  };

const plagueBands = (sickOn: number, turnedOn: number) => [
  { least: sickOn, mark: 'plague-sick' },
  { least: turnedOn, mark: 'plague-turned' },
];

export const CREATURES: Traits = {
  animal: {
    name: 'Animal',
    summary: 'It cannot ride, carry or use anything.',
    outfit: being({ handless: true }),
  },
  monster: {
    name: 'Monster',
    summary: 'It dies at its last wound, with no injury roll, and cannot ride, carry or use anything.',
    outfit: being({ handless: true, frail: true }),
  },
  mindless: {
    name: 'Mindless',
    summary: 'It passes every Leadership test.',
    test(test) {
      if (test.stat === 'ld') test.waiver = { cause: 'Mindless' };
    },
  },
  flying: {
    name: 'Flying',
    summary:
      'It flies over obstacles, enemies and gaps, and up or down through open air. It never falls. Shots at it are at −1.',
    outfit: being({ moves: 'flies' }),
    targeted({ veils }) {
      veils.push({ label: 'Flying', value: -1 });
    },
    test(test) {
      if (test.against === 'footing') test.waiver = { cause: 'Flying' };
    },
  },
  tunnelling: {
    name: 'Tunnelling',
    summary: 'On the ground it moves under walls, obstacles and enemies. A watcher can fire only where it comes up.',
    outfit: being({ moves: 'tunnels' }),
  },
  legless: { name: 'Legless', summary: 'It climbs no ladder.', outfit: being({ grounded: true }) },
  burrowed: { name: 'Underground', summary: 'It is tunnelling.' },
  scurry: {
    name: 'Scurry',
    summary: 'A dodge of 4+ against shots and blows, which nothing modifies. It is no help against blasts or flames.',
    defend({ kind, wards }) {
      if (kind === 'shot' || kind === 'melee') wards.unshift(plainThreshold('Scurry', 4));
    },
  },
  spinnerets: {
    name: 'Spinnerets',
    summary: 'It spins by instinct, as though its BS were 3.',
    shoot({ hit }) {
      hit.push({ label: 'Spinnerets', value: 3 });
    },
  },
  'poison-bite': {
    name: 'Poison bite',
    summary: 'Any win in a fight is one bite. On a 3+ its victim is Out of Action, with no save, whatever its wounds.',
    fight(fight) {
      fight.oneHit = true;
    },
    strike(strike) {
      strike.wound = plainThreshold('Poison bite', 3);
      strike.out = certain('Poison bite');
      strike.unsaved = true;
      strike.outright = true;
    },
  },
  elusive: {
    name: 'Elusive',
    summary: 'It can be shot, but it never fights and cannot be charged. It may attack at the end of a whole flight.',
    outfit: being({ unheld: true, elusive: true }),
    stride(stride) {
      stride.keeps = stride.run;
    },
  },
  envelop: {
    name: 'Envelop',
    summary: 'A neighbour tests Initiative, or is enveloped.',
    latches: 'enveloped',
    shoot(shot) {
      shot.sure = true;
      shot.affliction = { mark: 'enveloped', cause: 'Envelop', against: 'envelop' };
    },
  },
  enveloped: {
    name: 'Enveloped',
    summary:
      'It spends each activation tearing at the ripperjack: 2D6 of its Strength or less, with that of one friend in contact, frees it. A failure is a Strength 4 hit with no save. It lands no hits in a fight.',
    gained: 'is enveloped',
    verb: 'envelop',
    shed: 'is free of the ripperjack',
    lapses: ['felled'],
    stride(stride) {
      stride.run = 0;
      stride.unable = 'enveloped';
    },
    fight: helpless('Enveloped'),
    activate: () => ({
      cause: 'Enveloped',
      aided: true,
      pass: { sheds: 'enveloped', idles: true },
      fail: { harm: { ...plainStrike('mishap', 'The ripperjack', ENVELOP_STRENGTH), unsaved: true }, idles: true },
    }),
  },
  'bat-plague': {
    name: 'Plague carrier',
    summary: 'Whoever it takes Out of Action in a fight may catch the plague.',
    infects: { mark: 'bat-bitten', on: 'out' },
  },
  'zombie-plague': {
    name: 'Zombie plague',
    summary: 'Whoever it hits in a fight may catch the plague.',
    infects: { mark: 'zombie-bitten', on: 'hit' },
  },
  'bat-bitten': {
    name: 'Bitten by a bat',
    summary: 'After the battle it is spared on a 4+. If not, a D6 of 2–5 is sickness, and a 6 makes it a zombie.',
    sequel: () => ({
      cause: 'the plague',
      spared: plainThreshold('Clean bite', 4),
      modifiers: [],
      bands: plagueBands(2, 6),
    }),
  },
  'zombie-bitten': {
    name: 'Bitten by a zombie',
    summary:
      'After the battle, a D6 of 2–3 is sickness, and 4+ makes it a zombie: −2 if it is still standing, −1 more if it has only a flesh wound, and −1 if the gang has a Medic.',
    gained: 'is bitten, and may catch the plague',
    sequel({ body }, tended) {
      const standing = body.state === 'standing';
      const modifiers = [
        { label: 'Still standing', value: standing ? -2 : 0 },
        { label: 'Only a flesh wound', value: standing && body.fleshWounds ? -1 : 0 },
        { label: 'Medic', value: tended ? -1 : 0 },
      ];
      return { cause: 'the plague', modifiers: modifiers.filter(({ value }) => value), bands: plagueBands(2, 4) };
    },
  },
  'plague-sick': {
    name: 'Sick with plague',
    summary: '−1 Toughness for a few days.',
    gained: 'sickens with the plague',
    stats(stats) {
      stats.t = modified(stats.t, -1);
    },
  },
  'plague-turned': {
    name: 'Turning',
    summary: 'It will become a plague zombie, unless the infection is cut out.',
    gained: 'is turning into a plague zombie',
  },
};
