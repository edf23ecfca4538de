import type { Stance } from '../battle/hooks';
import { ALWAYS_RUNS_OUT } from '../content/items';
import type { FightDraft, StrikeDraft } from '../rules/attack/drafts';
import { plainThreshold } from '../rules/roll';
import type { Traits } from './trait';

function woundOutright(strike: StrikeDraft) {
  strike.cause = 'Headshot';
  strike.wound = plainThreshold('Headshot', 1);
}

function brace(stance: Stance) {
  stance.stationary = true;
  stance.roots = true;
}

export function burden({ score }: FightDraft) {
  if (score.every(({ label }) => label !== 'Encumbered')) score.push({ label: 'Encumbered', value: -1 });
}

export const RANGED_QUALITIES: Traits = {
  scatter: {
    name: 'Scatter shot',
    summary: 'Each shot that hits makes D3 wound rolls.',
    strike(strike) {
      if (strike.kind === 'shot') strike.woundRolls = 'D3';
    },
  },
  'knock-back': {
    name: 'Knock-back',
    summary: 'A target hit beside an unrailed drop tests Initiative at −1, or falls.',
    shoot(shot) {
      shot.knockBack = { label: 'Knock-back', value: -1 };
    },
  },
  headshot: {
    name: 'Headshot',
    summary: 'A natural 6 that hits wounds without a roll, at −2 to the save.',
    shoot(shot) {
      shot.critical = (strike) => {
        woundOutright(strike);
        strike.saveMod = -2;
      };
    },
  },
  'stalker-headshot': {
    name: 'Stalker headshot',
    summary: "A natural 6 that hits wounds without a roll, at the weapon's own save modifier.",
    shoot(shot) {
      shot.critical = woundOutright;
    },
  },
  heavy: {
    name: 'Heavy',
    summary: 'An activation either moves or fires it, and its bearer fights at −1 while carrying it.',
    brace,
    burden,
  },
  'move-or-fire': { name: 'Move or fire', summary: 'An activation either moves or fires it.', brace },
  bulky: {
    name: 'Bulky',
    summary: 'It may be fired after a walk, but its bearer fights at −1 while carrying it.',
    burden,
  },
  'twin-linked': {
    name: 'Twin-linked',
    summary: 'Each hit counts as two.',
    shoot(shot) {
      shot.hitsPerShot = 2;
    },
  },
  explodes: {
    name: 'Explodes',
    summary: 'A failed ammo roll destroys the weapon and hits its user once.',
    ammo(ammo) {
      ammo.explodes = !ammo.weapon.traits.includes('one-in-a-million');
    },
  },
  'one-in-a-million': {
    name: 'One in a million',
    summary: 'Passes every ammo roll and never explodes. A launcher, which would always fail, passes on 4+.',
    ammo(ammo) {
      ammo.basis = ammo.weapon.ammo === ALWAYS_RUNS_OUT ? { label: 'One in a million', value: 4 } : null;
    },
  },
  sticks: {
    name: 'Thrown',
    summary: 'Flies up to 8 cells. If it hits, it is gone for the battle.',
    shoot(shot) {
      shot.forfeit = true;
    },
  },
  grapnel: {
    name: 'Grapnel',
    summary: 'Instead of attacking, hauls its user to a higher cell in plain sight within 8 cells.',
    feat: (feat) => feat === 'grapnel',
  },
};
