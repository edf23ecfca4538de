// What is harvested from spiders and fungus, as a coating on a blade or thrown in a flask. All of these are rulings.

import type { Trial, Upshot } from '../../../battle/hooks';
import { plainStrike } from '../../../rules/attack/planStrike';
import { plainThreshold } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';
import { gas } from '../../gas';

const BLOODFIRE_STRENGTH = 3;
const TANGLED_STEPS = 2;

const befuddling = (name: string, need: number, penalty: number): Trait => ({
  name,
  summary: `Before each fight, on a ${need}+ the opponent fights at −${penalty}.`,
  fight({ gambits }) {
    const pass = { rivalScore: { label: name, value: -penalty } };
    gambits.push({ cause: name, threshold: plainThreshold(name, need), pass, fail: {} });
  },
});

/** A mark that a test at the start of each activation may shake off. */
const lingering = (mark: string, name: string, test: Trial['test'], fail: Upshot) =>
  ({ name, lapses: ['felled'], activate: () => ({ cause: name, test, pass: { sheds: mark }, fail }) }) as const;

const AGAINST_GAS = { stat: 't', against: 'gas' } as const;

export const TOXINS: Traits = {
  'bloodfire-coating': {
    name: 'Bloodfire coating',
    summary: 'Its hits in a fight re-roll a failure to wound.',
    strike(strike) {
      if (strike.kind === 'melee') strike.woundReroll = 'Bloodfire coating';
    },
  },
  'stun-coating': {
    name: 'Stun coating',
    summary: 'Whoever it puts Down is paralysed for the battle.',
    strike(strike) {
      strike.downMark = 'paralysed';
    },
  },
  'choke-coating': {
    name: 'Choke coating',
    summary: '+1 to wound.',
    strike(strike) {
      strike.toWound = [...(strike.toWound ?? []), { label: 'Choke coating', value: 1 }];
    },
  },
  'scare-coating': befuddling('Scare coating', 3, 1),
  'hallucinogen-coating': befuddling('Hallucinogen coating', 5, 3),

  'bloodfire-gas': gas('Bloodfire gas', 'bloodfire', 'burns from within'),
  'stun-gas': gas('Stun gas', 'stunned', 'loses their next activation'),
  'choke-gas': gas('Choke gas', 'choking', 'chokes until a Toughness test is passed'),
  'scare-gas': gas('Scare gas', 'scared', 'cowers until a Leadership test is passed'),
  'hallucinogen-gas': gas('Hallucinogen gas', 'hallucinating', 'rushes at phantoms until a Toughness test is passed'),
  tanglefoot: {
    name: 'Tanglefoot',
    summary: 'Everyone standing under it is tangled in steel web.',
    shoot(shot) {
      shot.affliction = { mark: 'tangled', cause: 'Tanglefoot' };
    },
  },

  bloodfire: {
    name: 'Bloodfire',
    summary: `At the end of each round it tests Toughness to throw the poison off, or takes a Strength ${BLOODFIRE_STRENGTH} hit with no save.`,
    gained: 'burns with bloodfire',
    shed: 'throws off the bloodfire',
    verb: 'poison',
    lapses: ['felled'],
    endRound: () => ({
      cause: 'Bloodfire',
      test: AGAINST_GAS,
      pass: { sheds: 'bloodfire' },
      fail: { harm: { ...plainStrike('mishap', 'Bloodfire', BLOODFIRE_STRENGTH), unsaved: true } },
    }),
  },
  stunned: {
    ...lingering('stunned', 'Stunned', undefined, { sheds: 'stunned', idles: true }),
    summary: 'It loses its next activation.',
    gained: 'is stunned',
    shed: 'comes round',
    verb: 'stun',
  },
  choking: {
    ...lingering('choking', 'Choking', AGAINST_GAS, { idles: true }),
    summary: 'As each activation begins it tests Toughness to get its breath, or does nothing.',
    gained: 'starts to choke',
    shed: 'can breathe again',
    verb: 'choke',
  },
  scared: {
    ...lingering('scared', 'Scared', { stat: 'ld', against: 'fear' }, { idles: true }),
    summary: 'As each activation begins it tests Leadership to master itself, or does nothing.',
    gained: 'is scared witless',
    shed: 'is scared no longer',
    verb: 'scare',
  },
  hallucinating: {
    name: 'Hallucinating',
    summary: 'With an enemy in sight, it tests Toughness to clear its head, or goes for the nearest. It fights at −2.',
    gained: 'starts to see things',
    shed: 'stops seeing things',
    verb: 'madden',
    lapses: ['felled'],
    activate: () => ({
      cause: 'Hallucinating',
      test: AGAINST_GAS,
      needsQuarry: true,
      pass: { sheds: 'hallucinating' },
      fail: { rages: true },
    }),
    fight({ score }) {
      score.push({ label: 'Hallucinating', value: -2 });
    },
  },
  tangled: {
    ...lingering('tangled', 'Tangled', plainThreshold('Tangled', 5), {}),
    summary: `It moves only ${TANGLED_STEPS} cells. It cuts itself free on a 5+ as each activation begins.`,
    gained: 'is tangled in steel web',
    shed: 'cuts free of the tanglefoot',
    verb: 'tangle',
    stride(stride) {
      stride.run = Math.min(stride.run, TANGLED_STEPS);
    },
  },
};
