// Vehicles and beasts, and what riding one does.
import { STATES } from '../battle/states';
import type { Nature } from '../content/nature';
import { statsOf } from '../rules/attack/hooks';
import { NO_SAVE } from '../rules/attack/planStrike';
import { certain, plainThreshold } from '../rules/roll';
import { leadershipTest } from '../rules/tests';
import { being } from './creatures';
import type { Trait, Traits } from './trait';

const RAM_HITS = 'D6';

/** A gun on a mount needs no bracing, and is as hard to aim on the move as a rider's. */
const PLATFORM: Partial<Trait> = {
  drawsWhenCharged: true,
  brace(stance) {
    Object.assign(stance, { stationary: false, roots: false, firesOnTheRun: true });
  },
  shoot({ moved, hit }) {
    if (moved) hit.push({ label: 'On the move', value: -1 });
  },
};

const seatsText = (seats: number) => (seats > 1 ? `It seats ${seats}` : 'It seats one');

function vehicle(name: string, speed: number, nature: Nature & { seats: number }, moving = 'underway'): Trait {
  const shelter = nature.closed ? 'No attack reaches those inside.' : 'A shot at it falls on a rider on a 5+.';
  return {
    ...PLATFORM,
    name,
    summary: `${seatsText(nature.seats)}, and drives ${speed} cells, but not over obstacles or up ladders. ${shelter} At its last wound it is wrecked, and explodes on a 6.`,
    outfit(kit) {
      being({ ...nature, moves: 'drives', grounded: true, unheld: true, handless: true, frail: true })?.(kit);
      if (kit.armour) kit.armour = { ...kit.armour, name: 'Bodywork' };
    },
    stride(stride) {
      Object.assign(stride, { run: speed, keeps: speed, moving });
    },
    test(test) {
      test.waiver = { cause: name };
    },
    defend(strike) {
      strike.dodge = undefined;
    },
    fight(fight) {
      Object.assign(fight, { oneDie: name, cannotParry: true, harmless: true });
    },
  };
}

function beast(name: string, speed: number, nature: Nature & { seats: number }, lends: string, more = ''): Trait {
  return {
    ...PLATFORM,
    name,
    summary: `${seatsText(nature.seats)}, and runs ${speed} cells, when shots at it are at −1. It climbs no ladder. A shot at it falls on a rider on a 5+. With no rider it stays put, or bolts on a 4+.${more}`,
    lends,
    outfit: being({ ...nature, grounded: true, handless: true }),
    stride(stride) {
      Object.assign(stride, { run: speed, mark: 'sprinting', moving: 'underway' });
    },
  };
}

/** A rider with no armour saves on a 6, and one with armour does so much better. */
export const hide = (name: string, bonus: number, more = ''): Trait => ({
  name,
  summary: `With no armour it saves on a 6${bonus ? `, and any armour is ${bonus} better` : ''}.${more}`,
  defend(strike, { kit }) {
    if (!kit.armour) strike.saveBasis = { label: name, value: NO_SAVE - 1 };
    else if (bonus) strike.save.push({ label: name, value: bonus });
  },
});

const fleet: Trait['stride'] = (stride) => {
  Object.assign(stride, { run: 10, mark: 'sprinting' });
};

export const MOUNTS: Traits = {
  bike: vehicle('Bike', 14, { seats: 2 }, 'speeding'),
  'bike-with-sidecar': vehicle('Bike with sidecar', 12, { seats: 3 }),
  groundcar: vehicle('Groundcar', 12, { seats: 4, closed: true }),
  truck: vehicle('Truck', 10, { seats: 9, closed: true }),
  'open-topped-truck': vehicle('Open-topped truck', 10, { seats: 6 }),
  underway: {
    name: 'Under way',
    summary: 'It has moved since its last activation began. A vehicle that is under way cannot be charged.',
    lapses: ['activationStart', 'felled'],
  },
  speeding: {
    name: 'Speeding',
    summary: 'Until its next activation, shots at it are at −2 and it cannot be charged.',
    lapses: ['activationStart', 'felled'],
    targeted({ veils }) {
      veils.push({ label: 'Speeding bike', value: -2 });
    },
  },
  [STATES.jolted]: {
    name: 'Jolted',
    summary: 'Its mount is moving, so its shots are at −1.',
    shoot({ hit }) {
      hit.push({ label: 'On the move', value: -1 });
    },
  },
  [STATES.manning]: {
    name: 'Manning the gun',
    summary: 'It has fired its mount’s gun, and makes no attack of its own in its next activation.',
    lapses: ['activationEnd', 'felled'],
    stride(stride) {
      stride.unable ??= 'busy with the mounted gun';
    },
  },
  ram: {
    name: 'Ram',
    summary:
      'After a drive, a neighbour takes D6 hits at its Strength, unless an Initiative test gets it clear. A vehicle cannot get clear, and if it is under way it hits back once. So does a beast that a bike rams.',
    recoils: true,
    brace(stance) {
      stance.needsRunUp = true;
    },
    shoot(shot) {
      Object.assign(shot, { sure: true, cover: 0, hiding: false });
    },
    strike(strike) {
      Object.assign(strike, { woundRolls: RAM_HITS, dodge: 'ram' });
    },
  },
  'vehicle-weapon-mount': {
    name: 'Weapon mount',
    summary: 'Fixes a gun to an open-topped truck, a servitor, or a large or gigantic beast.',
  },

  'medium-beast': beast('Medium beast', 12, { seats: 1 }, 'riding-medium'),
  'large-beast': beast('Large beast', 10, { seats: 2 }, 'riding-large'),
  'gigantic-beast': beast(
    'Gigantic beast',
    6,
    { seats: 4, lofty: true },
    'riding-gigantic',
    ' Its riders are above any melee, and go on shooting.',
  ),
  'riding-medium': hide('In the saddle', 0),
  'riding-large': hide('High in the saddle', 1),
  'riding-gigantic': {
    ...hide('In the howdah', 2, ' It ignores Fear and Terror.'),
    test(test) {
      if (test.against === 'fear') test.waiver = { cause: 'In the howdah' };
    },
  },
  trample: {
    name: 'Trample',
    summary:
      'As it charges, its rider may test Leadership to run the enemy down: D6 hits at its Strength, unless an Initiative test gets the enemy clear.',
    tactic: ({ charging }) => charging,
    fight(fight, fighter, context) {
      if (fight.tactic !== 'trample' || !fight.charging) return;
      const threshold = leadershipTest('Rider’s Leadership', statsOf(context, fighter).ld);
      fight.gambits.push({ cause: 'Trample', threshold, dice: 2, pass: { tramples: RAM_HITS }, fail: {} });
    },
  },

  'tiny-beast': {
    name: 'Tiny beast',
    summary: 'It runs 10 cells, and shots at it are at −1. If its master is taken out, it runs off.',
    outfit: being({ pet: 'clings', handless: true, grounded: true }),
    stride: fleet,
    targeted({ veils }) {
      veils.push({ label: 'Puny', value: -1 });
    },
  },
  'small-beast': {
    name: 'Small beast',
    summary:
      'It runs 10 cells, and uses its master’s Leadership. Nobody can finish off a master that it stands next to.',
    outfit: being({ pet: 'guards', handless: true, grounded: true }),
    stride: fleet,
  },
  swoop: {
    name: 'Swoop',
    summary: 'Any win is one hit, and its opponent has +1 in the fight.',
    fight(fight) {
      fight.oneHit = true;
      fight.score.push({ label: 'Swooping', value: -1 });
    },
  },
  flitting: { name: 'Flitting', summary: 'It is never held in a melee.', outfit: being({ unheld: true }) },
  unstable: {
    name: 'Unstable',
    summary: 'If the beast dies within 3 cells of its master, the master tests Initiative or takes a hit from it.',
    bursts: true,
  },
  venom: {
    name: 'Venom',
    summary: 'Its hits always wound. The injury roll is a flesh wound on 1–2, and Out of Action on 3+.',
    strike(strike) {
      Object.assign(strike, { wound: certain('Venom'), out: plainThreshold('Venom', 3), grazesUpTo: 2 });
    },
  },
  screech: {
    name: 'Screech',
    summary: 'It bursts around the beast, spares only its master, and wounds against Leadership.',
    strike(strike) {
      strike.unnerves = true;
    },
  },
};
