// What a week in town leaves a fighter with, for one battle or for good.

import { isGun } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import { ALWAYS_RUNS_OUT } from '../../../content/items';
import type { Traits } from '../../../traits/trait';
import { magazine, type Rework, refigured } from './reworks';

const LEADEN_STEPS = 2;

const onFirstGun = (rework: Rework) => (kit: Kit) => {
  const slot = kit.weapons.findIndex((weapon) => isGun(weapon) && weapon.ammo !== null);
  if (slot >= 0) kit.weapons = kit.weapons.with(slot, rework(kit.weapons[slot]) ?? kit.weapons[slot]);
};

export const FORTUNES: Traits = {
  'holo-projector': {
    name: 'Holo-projector',
    summary: 'Shots at its wearer are at −1.',
    targeted({ veils }) {
      veils.push({ label: 'Holo-projector', value: -1 });
    },
  },
  'tank-spider-hide': {
    name: 'Tank spider hide',
    summary: '+1 to its save in a fight.',
    defend({ kind, save }) {
      if (kind === 'melee') save.push({ label: 'Tank spider hide', value: 1 });
    },
  },
  'seen-worse': {
    name: 'Seen worse',
    summary: 'Immune to Fear and Terror.',
    test(test) {
      if (test.against === 'fear') test.waiver = { cause: 'Seen worse' };
    },
  },
  'flogging-scars': {
    name: 'Flogging scars',
    summary: '+1 Leadership, up to 10.',
    outfit({ stats }) {
      if (stats.ld < 10) stats.ld++;
    },
  },
  'bad-clip': {
    name: 'Bad clip',
    summary: 'Its first gun fails its first ammo roll.',
    outfit: onFirstGun((gun) => refigured(gun, 'ammo', () => ALWAYS_RUNS_OUT)),
  },
  'spent-clip': {
    name: 'Spent clip',
    summary: 'Its first gun’s ammo roll is one harder.',
    outfit: onFirstGun(magazine(-1)),
  },
  'leaden-limbs': {
    name: 'Leaden limbs',
    summary: `It runs ${LEADEN_STEPS} cells less.`,
    stride(stride) {
      stride.run -= LEADEN_STEPS;
    },
  },
  'labouring-heart': {
    name: 'Labouring heart',
    summary: 'It cannot run, and goes only as far as it could and still shoot.',
    stride(stride) {
      stride.run = Math.min(stride.run, stride.keeps);
    },
  },
  'dulled-senses': {
    name: 'Dulled senses',
    summary: '−1 to hit on watch, and −1 to Initiative tests.',
    shoot({ reaction, hit }) {
      if (reaction === 'watch') hit.push({ label: 'Dulled senses', value: -1 });
    },
    test({ stat, modifiers }) {
      if (stat === 'i') modifiers.push({ label: 'Dulled senses', value: -1 });
    },
  },
};
