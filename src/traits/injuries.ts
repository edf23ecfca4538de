// What a serious injury leaves behind. A career lists each once for every time that it was suffered.
import { WALK } from '../battle/world';
import { isHandWeapon, isNatural } from '../content/arms';
import type { Kit, Stats } from '../content/gang';
import { HELD_ALONE, handsFilledBy } from '../rules/attack/hands';
import { modified } from '../rules/body';
import { being } from './creatures';
import { slowTo } from './marks';
import { PSYCHOLOGY } from './psychology';
import type { Trait, Traits } from './trait';

type Side = 'left' | 'right';
const OTHER = { left: 'right', right: 'left' } as const;
const ON_A_CRUTCH = 3;
const SHAMBLE = 2;
const MOST_LEADERSHIP = 10;

/** How often the kit has been given any of these so far. */
const timesOf = ({ skills }: Kit, ...ids: string[]) => skills.filter(({ id }) => ids.includes(id)).length;

export function lower({ stats }: Kit, stat: keyof Stats) {
  stats[stat] = modified(stats[stat], -1);
}

const isLame = ({ traits }: Kit, side: Side) =>
  traits.includes(`${side}-leg-smashed`) || traits.includes(`${side}-leg-destroyed`);

function lameness(name: string, side: Side, cells: number): Omit<Trait, 'summary'> {
  return {
    name,
    stride(stride, kit) {
      slowTo(stride, isLame(kit, OTHER[side]) ? SHAMBLE : cells);
      stride.mark = undefined;
    },
    fight(fight) {
      const bonus = fight.score.find(({ label }) => label === 'Charging');
      const lost = fight.score.some(({ label }) => / leg$/.test(label));
      if (bonus && !lost) fight.score.push({ label: name, value: -bonus.value });
    },
  };
}

function weaken(kit: Kit, side: Side) {
  if (timesOf(kit, `${side}-arm-smashed`, `${side}-arm-destroyed`) === 1) lower(kit, 's');
}

function leaveOneHand(kit: Kit) {
  kit.weapons = kit.weapons.flatMap((weapon) => {
    if (isNatural(weapon) || !isHandWeapon(weapon) || !weapon.hands) return weapon;
    return weapon.hands > 1 ? [] : { ...weapon, tags: [...weapon.tags.filter((tag) => tag !== 'paired'), HELD_ALONE] };
  });
}

function leaveNoHands(kit: Kit) {
  kit.weapons = kit.weapons.filter(isNatural);
}

const hasBadHand = ({ traits }: Kit, side: Side) =>
  traits.includes(`${side}-hand-injured`) && !traits.includes(`${side}-arm-destroyed`);

/** What one hand can do is done with the better one. */
const usesBadHand = (kit: Kit, side: Side, bothHands: boolean) =>
  hasBadHand(kit, side) && (bothHands || hasBadHand(kit, OTHER[side]));

function injuriesOn(side: Side): Traits {
  const other = OTHER[side];
  const hand = `Injured ${side} hand`;
  return {
    [`${side}-leg-smashed`]: {
      ...lameness(`Smashed ${side} leg`, side, WALK),
      summary: `It cannot run, and limps into a melee with no bonus: ${WALK} cells, or ${SHAMBLE} if both legs are bad.`,
    },
    [`${side}-leg-destroyed`]: {
      ...lameness(`Lost ${side} leg`, side, ON_A_CRUTCH),
      summary: `It moves ${ON_A_CRUTCH} cells with no bonus for a charge, or ${SHAMBLE} if both legs are bad, and with neither leg it climbs no ladder.`,
      outfit(kit) {
        if (timesOf(kit, `${other}-leg-destroyed`)) being({ grounded: true })?.(kit);
      },
    },
    [`${side}-arm-smashed`]: {
      name: `Smashed ${side} arm`,
      summary: '−1 Strength, once for this arm.',
      outfit: (kit) => weaken(kit, side),
    },
    [`${side}-arm-destroyed`]: {
      name: `Lost ${side} arm`,
      summary:
        '−1 Strength, once for this arm, and it holds only a single one-handed weapon, or none with neither arm.',
      outfit(kit) {
        weaken(kit, side);
        if (timesOf(kit, `${side}-arm-destroyed`) > 1) return;
        (timesOf(kit, `${other}-arm-destroyed`) ? leaveNoHands : leaveOneHand)(kit);
      },
    },
    [`${side}-arm-bionic`]: {
      name: `Replaced ${side} arm`,
      summary: 'A bionic does the work of the ruined arm, and no more.',
    },
    [`${side}-hand-injured`]: {
      name: hand,
      summary: '−1 WS and −1 to hit whenever it needs this hand, or −2 with any weapon if both are injured.',
      shoot({ weapon, mode, hit }, { kit }) {
        if (!isNatural(weapon) && usesBadHand(kit, side, handsFilledBy(weapon) > 1 || mode === 'paired'))
          hit.push({ label: hand, value: -1 });
      },
      fight({ weaponSkill }, { kit, held }) {
        const hands = held.reduce((sum, slot) => sum + handsFilledBy(kit.weapons[slot]), 0);
        if (usesBadHand(kit, side, hands !== 1)) weaponSkill.push({ label: hand, value: -1 });
      },
    },
    [`${side}-eye-blinded`]: {
      name: `Blind ${side} eye`,
      summary: '−1 BS, and with both eyes blind its WS, BS and Initiative are 1.',
      outfit(kit) {
        if (timesOf(kit, `${side}-eye-blinded`) > 1) return;
        lower(kit, 'bs');
        if (!timesOf(kit, `${other}-eye-blinded`)) return;
        for (const stat of ['ws', 'bs', 'i'] as const) kit.stats[stat] = Math.min(1, kit.stats[stat]);
      },
    },
  };
}

export const INJURIES: Traits = {
  'chest-wound': {
    name: 'Chest wound',
    summary: '−1 Toughness for each.',
    outfit: (kit) => lower(kit, 't'),
  },
  ...injuriesOn('left'),
  ...injuriesOn('right'),
  'head-wound': {
    name: 'Head wound',
    summary: 'Before each battle a D6 gives it Stupidity on 1–3 or Frenzy on 4–6, unless it has a lobo-chip.',
    outfit(kit) {
      if (kit.traits.includes('lobo-chip')) kit.traits = kit.traits.filter((id) => id !== 'head-wound');
    },
    prepare({ tables }) {
      tables.push({
        cause: 'Head wound',
        marks: ['stupidity', 'stupidity', 'stupidity', 'frenzy', 'frenzy', 'frenzy'],
      });
    },
  },
  deafened: {
    name: 'Deafened',
    summary: 'One deaf ear costs nothing, but a second halves its Leadership, rounding up.',
    outfit(kit) {
      if (timesOf(kit, 'deafened') === 2) kit.stats.ld = Math.ceil(kit.stats.ld / 2);
    },
  },
  'shell-shock': {
    name: 'Shell shock',
    summary:
      'With an enemy in sight, it must pass a Leadership test or spend its activation attacking whoever is nearest, friend or foe.',
    activate: ({ body }) =>
      body.state === 'standing'
        ? {
            cause: 'Shell shock',
            test: { stat: 'ld', against: 'flashback' },
            needsQuarry: true,
            pass: {},
            fail: { lashesOut: true },
          }
        : undefined,
  },
  'old-battle-wound': {
    name: 'Old battle wound',
    summary: 'On a 6 before a battle it starts with one Wound fewer, but never with none.',
    prepare({ tables }) {
      tables.push({ cause: 'Old battle wound', marks: [null, null, null, null, null, 'aching'] });
    },
  },
  'horrible-scars': {
    name: 'Horrible scars',
    summary: 'It causes Fear, so an enemy tests Leadership to charge it or to stand up to its charge.',
    dread: PSYCHOLOGY.fear.dread,
  },
  'impressive-scars': {
    name: 'Impressive scars',
    summary: `+1 Leadership, once only and up to ${MOST_LEADERSHIP}.`,
    outfit(kit) {
      if (timesOf(kit, 'impressive-scars') === 1 && kit.stats.ld < MOST_LEADERSHIP) kit.stats.ld++;
    },
  },
};

export const RELAPSES: Traits = {
  aching: {
    name: 'Aching',
    summary: 'An old wound costs it one Wound for this battle, but never its last.',
    gained: 'feels an old wound play up',
    stats(stats) {
      stats.w = modified(stats.w, -1);
    },
  },
};
