import { modified } from '../rules/body';
import { plainThreshold } from '../rules/roll';
import type { Traits } from './trait';

export const MELEE_QUALITIES: Traits = {
  parry: {
    name: 'Parry',
    summary: "Re-rolls the opponent's highest attack die if it shows 5 or 6. Opposing parries cancel one for one.",
    fight(fight) {
      fight.parries++;
    },
  },
  'awkward-parry': {
    name: 'Wrist-mounted',
    summary: 'Needs no hand. It parries, but not against an opponent who has a proper parry.',
    fight(fight) {
      fight.lesserParries++;
    },
  },
  unparryable: {
    name: 'Cannot be parried',
    summary: 'The opponent has no parries.',
    fight(fight) {
      fight.unparryable = true;
    },
  },
  clumsy: {
    name: 'Clumsy',
    summary: "Each 1 on its wielder's attack dice gives the opponent 2 points instead of 1.",
    fight(fight) {
      fight.fumbleCost = 2;
    },
  },
  unwieldy: {
    name: 'Unwieldy',
    summary: 'Its wielder fights at −1 WS.',
    fight(fight) {
      fight.weaponSkill.push({ label: 'Unwieldy', value: -1 });
    },
  },
  toxic: {
    name: 'Toxic',
    summary: 'Wounds on 4+ whatever the Strength and Toughness.',
    strike(strike) {
      strike.wound = plainThreshold('Toxic', 4);
    },
  },
  shock: {
    name: 'Shock',
    summary: 'Every injury roll that it causes is Out of Action.',
    strike(strike) {
      strike.out = plainThreshold('Shock', 1);
    },
  },
  shield: {
    name: 'Shield',
    summary: 'While held, +1 to saves in a fight. It earns no die for two weapons.',
    fight(fight) {
      fight.paired = false;
    },
    defend(strike) {
      if (strike.kind === 'melee') strike.save.push({ label: 'Shield', value: 1 });
    },
  },
  'riot-shield': {
    name: 'Riot shield',
    summary: 'While held, +1 to saves against shots and blows. It earns no die for two weapons.',
    fight(fight) {
      fight.paired = false;
    },
    defend(strike) {
      if (strike.kind !== 'mishap') strike.save.push({ label: 'Riot shield', value: 1 });
    },
  },
  'suppression-shield': {
    name: 'Suppression shield',
    summary:
      'While held, −1 Initiative, +1 to saves against shots, and in a fight a save of 2+ with a further 6. It earns no die for two weapons.',
    stats(stats) {
      stats.i = modified(stats.i, -1);
    },
    fight(fight) {
      fight.paired = false;
    },
    defend(strike) {
      if (strike.kind === 'shot') strike.save.push({ label: 'Suppression shield', value: 1 });
      if (strike.kind !== 'melee') return;
      strike.saveBasis = { label: 'Suppression shield', value: 2 };
      strike.wards.push(plainThreshold('Suppression shield', 6));
    },
  },
  'high-impact': {
    name: 'High Impact',
    summary: 'Its injury rolls are Out of Action on 3–6, whatever its Strength.',
    strike(strike) {
      strike.highImpact = true;
    },
  },
  concussive: {
    name: 'Concussive',
    summary: 'Whoever it would put Down is Out of Action instead.',
    strike(strike) {
      strike.out = plainThreshold('Concussive', 2);
    },
  },
  sundering: {
    name: 'Sundering',
    summary:
      "After a fight in which it parried, on a 3+ it destroys the opponent's dearest weapon that is no power weapon.",
    fight(fight) {
      fight.sunder = { threshold: plainThreshold('Sundering', 3), proof: 'power' };
    },
  },
  shredding: {
    name: 'Shredding',
    summary: 'Re-rolls a failed roll to wound.',
    strike(strike) {
      strike.woundReroll = 'Shredding';
    },
  },
  'hands-free': { name: 'Hands free', summary: 'Worn on the wrist, so it needs no hand.' },
  monoweapon: { name: 'Mono', summary: 'Its save modifier is 2 stronger, which its figures include.' },
  'master-crafted': {
    name: 'Master-crafted',
    summary: 'Its Strength, damage and save modifier are each 1 better, which its figures include.',
  },
};
