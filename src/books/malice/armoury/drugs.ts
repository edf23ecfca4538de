// Lux, sedatives, poison and Detox. A drugged fighter tests as each round ends.

import { worthOf } from '../../../ai/scoring/worth';
import type { Ability } from '../../../battle/abilities/ability';
import {
  bears,
  currentStats,
  engagedWith,
  fightersWhere,
  isExposed,
  isOnBoard,
  isVehicle,
  nameOf,
  occupantOf,
  strideOf,
  teamOf,
  testFor,
} from '../../../battle/queries/fighters';
import { changeBody, giveMark, noteSpent, settleBody } from '../../../battle/systems/harm';
import { makeRoll, passesTest, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { marked, modified, spending, takenOut, withoutMarks } from '../../../rules/body';
import { certain, type Reading, type Threshold } from '../../../rules/roll';
import { chanceToMeet, meets } from '../../../rules/tests';
import type { Trait, Traits } from '../../../traits/trait';
import { onSelf } from '../../aims';
import { gas } from '../../gas';
import { fatigueOf, knockOut, withFatigue } from '../fighting/fatigue';
import { TOXIN } from './toxins';

const [SEDATED, POISONED, SLAIN, HIGH] = ['malice-sedated', 'malice-poisoned', 'poisoned-to-death', 'on-lux'];
const DOSES = [POISONED, SEDATED];
const CURABLE = [...DOSES, TOXIN];

/** Pips by which a test throws a dose off, and by which it succumbs at once. */
const SWING = { clears: 2, succumbs: 3 };
/** To the computer: the share of a fighter that a dose takes in the end. */
const DOSE_SHARE = 0.6;
const LUX_WORTH = 0.05;

function readingOf(margin: number): Reading {
  if (margin >= SWING.clears) return { text: 'Throws it off', tone: 'safe' };
  if (margin >= 0) return { text: margin ? 'Rallies' : 'Holds on', tone: 'safe' };
  return { text: -margin >= SWING.succumbs ? 'Succumbs' : `+${-margin} fatigue`, tone: 'harm' };
}

function resistDose(turn: Turn, id: FighterId, dose: string) {
  const { world } = turn;
  const threshold = testFor(turn, id, 't', 'drug');
  const cause = dose === POISONED ? 'Poison' : 'Sedative';
  const [words, lingering] = [`fights the ${cause.toLowerCase()}`, { marks: [dose], how: 'drugged' }] as const;
  const roll = { purpose: 'test', dice: 1, cause, threshold, words, lingering } as const;
  const { margin } = makeRoll(turn, id, roll, (faces) => {
    const by = faces.length ? threshold.need - faces[0] : SWING.clears;
    return { verdict: meets(threshold, faces) ? 'pass' : 'fail', margin: by, reading: readingOf(by) };
  });
  const change = Math.max(-1, -margin);
  const tired = withFatigue(world.body[id], change);
  if (margin) changeBody(turn, id, margin >= SWING.clears ? withoutMarks(tired, [dose]) : tired);
  if (-margin < SWING.succumbs && fatigueOf(tired) <= currentStats(turn, id).t) return;
  if (dose === SEDATED || !sinks(turn, id)) return knockOut(turn, id);
  changeBody(turn, id, takenOut(world.body[id]));
  settleBody(turn, id, marked(world.body[id], SLAIN));
}

/** A poison works on in one who has passed out, until it is thrown off or fatigue reaches twice Toughness. */
function sinks(turn: Turn, id: FighterId) {
  const threshold = testFor(turn, id, 't', 'drug');
  const { t } = currentStats(turn, id);
  const roll = { purpose: 'test', dice: 1, cause: 'Poison', threshold, words: 'fights the poison, senseless' } as const;
  for (let level = Math.max(t + 1, fatigueOf(turn.world.body[id])); level < 2 * t; level++)
    if (passesTest(turn, id, roll)) return false;
  return true;
}

export function workDoses(turn: Turn) {
  const { world } = turn;
  for (const dose of DOSES)
    for (const id of fightersWhere(world, (each) => isOnBoard(world, each) && bears(world, each, dose)))
      if (isVehicle(world, id)) changeBody(turn, id, withoutMarks(world.body[id], DOSES));
      else resistDose(turn, id, dose);
}

const vigourOf = (table: Table, id: FighterId) => {
  const { s, i } = currentStats(table, id);
  return Math.max(s, i);
};

/** The opposed test, as one die. */
function struggleOf(table: Table, user: FighterId, victim: FighterId): Threshold {
  if (strideOf(table, victim).unable) return certain('A helpless victim');
  const edge = vigourOf(table, user) - vigourOf(table, victim);
  return {
    need: Math.min(6, Math.max(2, 4 - edge)),
    basis: { label: 'A struggle', value: 4 },
    modifiers: edge ? [{ label: 'Strength or Initiative, against theirs', value: edge }] : [],
  };
}

function syringe(id: string, name: string, dose: string): Trait {
  const victimAt = ({ world }: Table, at: number) => occupantOf(world, at) as FighterId;
  const drug = name.toLowerCase();
  return {
    name: `${name} syringe`,
    summary: `One dose. In a melee, instead of fighting, it injects an enemy on a 4+, changed by the difference in their better of Strength and Initiative. A failure keeps the dose.`,
    ability: {
      takes: 'attack',
      melee: 'only',
      aims: ({ world }, user) =>
        engagedWith(world, user)
          .filter((enemy) => !isVehicle(world, enemy) && !bears(world, enemy, dose))
          .map((enemy) => ({ at: world.position[enemy] })),
      words: (table, { at }) => ({
        title: `Inject ${nameOf(table.world, victimAt(table, at))} with ${drug}`,
        text: `jabs a syringe of ${drug} at`,
        target: victimAt(table, at),
      }),
      forecast: (table, { fighter, at }) => ({
        chances: [{ name: 'to inject', test: struggleOf(table, fighter, victimAt(table, at)), dice: 1 }],
      }),
      worth(table, { fighter, at }) {
        const { world } = table;
        const victim = victimAt(table, at);
        const chance = chanceToMeet(struggleOf(table, fighter, victim), 1);
        return (
          (chance * DOSE_SHARE * worthOf(world.fighter[victim], world.body[victim])) / currentStats(table, victim).t
        );
      },
      run(turn, { fighter, at }) {
        const victim = victimAt(turn, at);
        const threshold = struggleOf(turn, fighter, victim);
        if (!passesTest(turn, fighter, { purpose: 'test', dice: 1, cause: 'Injection', threshold })) return;
        noteSpent(turn, fighter, id);
        giveMark(turn, victim, dose);
        turn.emit({ type: 'afflicted', fighter: victim, mark: dose, by: fighter, slot: 0 });
      },
    },
  };
}

const TAKE_LUX: Ability = {
  takes: 'nothing',
  melee: 'too',
  simple: true,
  quiet: true,
  aims: onSelf,
  words: () => ({ title: 'Take Lux', text: 'takes a dose of Lux' }),
  forecast: () => ({ chances: [] }),
  worth({ world }, { fighter }) {
    const { fleshWounds, wounds } = world.body[fighter];
    const isHurt = fleshWounds > 0 || wounds < world.fighter[fighter].stats.w;
    return isHurt || engagedWith(world, fighter).length ? LUX_WORTH : 0;
  },
  run: (turn, { fighter }) => changeBody(turn, fighter, marked(spending(turn.world.body[fighter], 'lux'), HIGH)),
};

const DETOX: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims: ({ world }, user) =>
    fightersWhere(
      world,
      (id) =>
        teamOf(world, id) === teamOf(world, user) &&
        isExposed(world, id) &&
        world.body[id].marks.some((mark) => CURABLE.includes(mark)),
    ).map((id) => ({ at: world.position[id] })),
  words({ world }, { fighter, at }) {
    const target = occupantOf(world, at) as FighterId;
    return target === fighter
      ? { title: 'Take Detox', text: 'takes a dose of Detox' }
      : { title: `Give ${nameOf(world, target)} Detox`, text: 'gives Detox to', target };
  },
  forecast: (_, { at }) => ({ chances: [], cells: [at] }),
  worth({ world }, { at }) {
    const id = occupantOf(world, at) as FighterId;
    return DOSE_SHARE * worthOf(world.fighter[id], world.body[id]);
  },
  run(turn, { fighter, at }) {
    const patient = occupantOf(turn.world, at) as FighterId;
    noteSpent(turn, fighter, 'detox');
    changeBody(turn, patient, withoutMarks(turn.world.body[patient], CURABLE));
  },
};

const SUCCUMBING = `As each round ends it tests Toughness, and gains 1 fatigue for each pip of failure. A pass by 1 loses a level, and by ${SWING.clears} also ends the dose. Failing by ${SWING.succumbs}, or having more fatigue than Toughness, puts it out`;

export const DRUGS: Traits = {
  lux: {
    name: 'Lux',
    summary: 'One dose, taken at no cost: it ignores flesh wounds, at +1 Initiative and −1 Leadership.',
    ability: TAKE_LUX,
  },
  [HIGH]: {
    name: 'On Lux',
    summary: 'Flesh wounds do not lower its WS or BS. It has +1 Initiative and −1 Leadership for the battle.',
    gained: 'feels no pain',
    stats(stats) {
      stats.i++;
      stats.ld = modified(stats.ld, -1);
    },
    shoot({ hit }, { body: { fleshWounds }, kit }) {
      const lost = kit.stats.bs - modified(kit.stats.bs, -fleshWounds);
      if (lost) hit.push({ label: 'On Lux', value: lost });
    },
    fight({ weaponSkill }, { body: { fleshWounds } }) {
      if (fleshWounds) weaponSkill.push({ label: 'On Lux', value: fleshWounds });
    },
  },
  'sedative-syringe': syringe('sedative-syringe', 'Sedative', SEDATED),
  'poison-syringe': syringe('poison-syringe', 'Poison', POISONED),
  'sedative-gas': gas('Sedative gas', SEDATED, 'takes a dose of sedative'),
  'poison-gas': gas('Poison gas', POISONED, 'takes a dose of poison'),
  [SEDATED]: {
    name: 'Drowsy',
    summary: `${SUCCUMBING}, senseless but unharmed.`,
    gained: 'grows drowsy',
    shed: 'is clear of the sedative',
    verb: 'sedate',
  },
  [POISONED]: {
    name: 'Poisoned',
    summary: `${SUCCUMBING}. It then dies unless it passes a test before its fatigue reaches twice its Toughness.`,
    gained: 'is poisoned',
    shed: 'is clear of the poison',
    verb: 'poison',
  },
  [SLAIN]: {
    name: 'Dead of poison',
    summary: 'It is Out of Action, and in a campaign it is dead.',
    gained: 'dies of the poison',
  },
  detox: {
    name: 'Detox',
    summary: 'One dose. Instead of attacking, it rids itself or a friend beside it of sedative, poison and toxin.',
    ability: DETOX,
  },
};
