// Traits that a fighter gains in the course of a battle.
import type { Stride } from '../battle/hooks';
import type { Stats } from '../content/gang';
import { statsOf } from '../rules/attack/hooks';
import { plainStrike } from '../rules/attack/planStrike';
import { modified } from '../rules/body';
import { certain, plainThreshold } from '../rules/roll';
import type { Trait, Traits } from './trait';

const WEB_HOLDS_BELOW = 9;
const BLIND_STEPS = 2;

function fumbling(stats: Stats) {
  stats.ws = Math.min(1, stats.ws);
  stats.bs = Math.min(1, stats.bs);
}

export function slowTo(stride: Stride, cells: number) {
  stride.run = Math.min(stride.run, cells);
  stride.keeps = Math.min(stride.keeps, cells);
}

/** In a fight it has one die, and can neither parry nor hurt. */
export const helpless =
  (cause: string): Trait['fight'] =>
  (fight) => {
    Object.assign(fight, { oneDie: cause, cannotParry: true, harmless: true, gambits: [] });
  };

const drug = (name: string, stat: keyof Stats, words: string): Trait => ({
  name,
  summary: `+1 ${words} for this battle.`,
  gained: `takes ${name}: +1 ${words}`,
  stats(stats) {
    stats[stat]++;
  },
});

export const MARKS: Traits = {
  burning: {
    name: 'On fire',
    summary:
      'At the end of each round it tests Initiative to put the fire out, or is hit again. Going Down puts it out.',
    gained: 'catches fire',
    shed: 'is no longer on fire',
    lapses: ['felled'],
    endRound: () => ({
      cause: 'On fire',
      test: { stat: 'i', against: 'fire' },
      pass: { sheds: 'burning' },
      fail: { harm: 'burning' },
    }),
  },
  webbed: {
    name: 'Webbed',
    summary:
      'It spends each activation struggling: D6 + Strength of 9, or a 6, frees it, and a failure is a wound that armour may save. In a fight it has WS 1 and one die, and lands no hits.',
    gained: 'is caught in the web',
    verb: 'web',
    shed: 'is free of the web',
    lapses: ['felled'],
    stats: fumbling,
    stride(stride) {
      stride.run = 0;
      stride.unable = 'webbed';
    },
    fight: helpless('Webbed'),
    activate(fighter, context) {
      const { s } = statsOf(context, fighter);
      return {
        cause: 'Webbed',
        test: plainThreshold(`Strength ${s} against the web`, Math.min(6, WEB_HOLDS_BELOW - s)),
        pass: { sheds: 'webbed', idles: true },
        fail: { harm: { ...plainStrike('mishap', 'The web', 0), wound: certain('The web') }, idles: true },
      };
    },
  },
  paralysed: {
    name: 'Paralysed',
    summary: 'It stays Down for the rest of the battle, and cannot crawl or be treated.',
    gained: 'is paralysed',
    staysDown: true,
    activate: () => ({ cause: 'Paralysed', pass: {}, fail: { idles: true } }),
  },
  dazzled: {
    name: 'Dazzled',
    summary: 'WS and BS are 1 until the end of its next activation.',
    gained: 'is dazzled',
    lapses: ['activationEnd', 'felled'],
    stats: fumbling,
  },
  blinded: {
    name: 'Blinded',
    summary:
      'WS 1. It moves only 2 cells, and cannot shoot or charge. Its sight returns on a 5+ as each activation begins.',
    gained: 'is blinded',
    verb: 'blind',
    shed: 'can see again',
    stats: fumbling,
    stride(stride) {
      stride.run = Math.min(stride.run, BLIND_STEPS);
      stride.unable ??= 'blinded';
    },
    activate: () => ({ cause: 'Blinded', test: plainThreshold('Blinded', 5), pass: { sheds: 'blinded' }, fail: {} }),
  },
  sprinting: {
    name: 'Sprinting',
    summary: 'Shots at it are at −1 until its next activation.',
    lapses: ['activationStart', 'felled'],
    targeted({ veils }) {
      veils.push({ label: 'Sprinting', value: -1 });
    },
  },
  'bad-batch': {
    name: 'Bad batch',
    summary: '−1 to every characteristic for this battle.',
    gained: 'takes a bad batch: −1 to everything',
    stats(stats) {
      for (const stat of Object.keys(stats) as (keyof Stats)[]) stats[stat] = modified(stats[stat], -1);
    },
  },
  'eagle-eye': drug('Eagle Eye', 'bs', 'BS'),
  speed: drug('Speed', 'i', 'Initiative'),
  steroids: drug('Steroids', 's', 'Strength'),
  painkillers: drug('Painkillers', 'w', 'Wound'),
  serviced: {
    name: 'Serviced guns',
    summary: "+1 to ammo rolls, from the gang's Armourer.",
    ammo({ modifiers }) {
      modifiers.push({ label: 'Armourer', value: 1 });
    },
  },
  repaired: {
    name: 'Repaired guns',
    summary: "Ignores a failed ammo roll on a 4+, from the gang's auto repairer.",
    ammo({ mends }) {
      mends.push(plainThreshold('Auto repairer', 4));
    },
  },
};
