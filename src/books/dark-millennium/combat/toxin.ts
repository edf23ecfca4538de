// A needle's toxin, and the antidote.

import { worthOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import { bears, fightersWhere, hasFeat, isOnBoard, nameOf, teamOf } from '../../../battle/queries/fighters';
import { CRAWL } from '../../../battle/queries/movement';
import { changeBody } from '../../../battle/systems/harm';
import type { FighterId, Table, World } from '../../../battle/world';
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { type Body, marked, takenOut, unmarked, withoutMarks } from '../../../rules/body';
import { plainThreshold, type Reading, type Threshold } from '../../../rules/roll';
import { awaits, cleared, endWoundRoll, type Strike } from '../../../rules/steps/strike';
import { helpless, slowTo } from '../../../traits/marks';
import type { Traits } from '../../../traits/trait';
import { onEach } from '../../aims';
import { withWeapons } from '../../refitting';

const [SEDATED, COMATOSE] = ['sedated', 'comatose'];
const NEEDLE = 'needle-toxin';
const NO_EFFECT: Threshold = { ...plainThreshold('Toxin', 2), under: true };
/** What a sedated fighter is still good for. */
const SEDATED_SHARE = 0.35;

function dosed(body: Body, face: number): { body: Body; reading: Reading } {
  if (face <= NO_EFFECT.need) return { body, reading: { text: 'No effect', tone: 'safe' } };
  if (face <= 4) return { body: marked(body, SEDATED), reading: { text: 'Sedated', tone: 'harm' } };
  if (face === 6) return { body: takenOut(body), reading: { text: 'Deadly', tone: 'harm' } };
  const asleep = marked(unmarked(body, SEDATED), COMATOSE);
  return { body: { ...asleep, state: 'down' }, reading: { text: 'Comatose', tone: 'harm' } };
}

const DOSE: Strike['steps'][number] = {
  id: 'dose',
  move: ({ toll, victim }, state) =>
    toll &&
    awaits(state, 'dose') && {
      roll: { purpose: 'resist', by: victim, dice: 1, threshold: NO_EFFECT, cause: 'Toxin', words: 'fights the toxin' },
      resolve([face]) {
        const { body, reading } = dosed(state.body, face);
        return {
          state: body.state === 'out' ? endWoundRoll({ ...state, body }) : { ...cleared(state, 'dose'), body },
          verdict: face <= NO_EFFECT.need ? 'pass' : 'fail',
          reading,
          effect: body === state.body ? undefined : { on: victim, body },
        };
      },
    },
};

const withDose = (strike: Strike): Strike => ({
  ...strike,
  steps: strike.steps.flatMap((step) => (step.id === 'damage' ? [DOSE, step] : step)),
  leaves: [SEDATED, COMATOSE],
});

/** The hit also rolls for the toxin, against anything that has a wound pool. */
export function poisons(draft: StrikeDraft) {
  if (!draft.recasts?.includes(withDose)) draft.recasts = [withDose, ...(draft.recasts ?? [])];
}

const sleepersOf = (world: World, medic: FighterId) =>
  fightersWhere(
    world,
    (id) =>
      id !== medic &&
      teamOf(world, id) === teamOf(world, medic) &&
      isOnBoard(world, id) &&
      world.carrier[id] === null &&
      [SEDATED, COMATOSE].some((mark) => bears(world, id, mark)),
  );

function cureOf({ world }: Table, { fighter, at }: Use) {
  const [patient] = sleepersOf(world, fighter).filter((id) => world.position[id] === at);
  const body = withoutMarks(world.body[patient], [SEDATED, COMATOSE]);
  return { patient, cured: { ...body, state: 'standing', wounds: Math.max(1, body.wounds) } satisfies Body };
}

const antidote: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims(table, fighter) {
    const sleepers = sleepersOf(table.world, fighter);
    return sleepers.length && hasFeat(table, fighter, 'treat') ? onEach(table.world, sleepers) : [];
  },
  words(table, use) {
    const { patient } = cureOf(table, use);
    return { title: `Revive ${nameOf(table.world, patient)}`, text: 'gives an antidote to', target: patient };
  },
  forecast: () => ({ chances: [{ name: 'to end the toxin', value: 1 }] }),
  worth(table, use) {
    const { patient, cured } = cureOf(table, use);
    return (1 - SEDATED_SHARE) * worthOf(table.world.fighter[patient], cured);
  },
  run(turn, use) {
    const { patient, cured } = cureOf(turn, use);
    changeBody(turn, patient, cured);
  },
};

const swapped = (traits: readonly string[]) => traits.map((id) => (id === 'needle' ? NEEDLE : id));

export const TOXIN: Traits = {
  'standard-toxin': {
    name: 'Toxins',
    summary:
      'Needle weapons carry the standard toxin. In place of an attack, a Medic with a medi-pack ends it for a neighbour.',
    inForce: 'toxins',
    refit: (kit) =>
      withWeapons(kit, (weapon) => ({
        ...weapon,
        traits: swapped(weapon.traits),
        loads: weapon.loads.map((load) => ({ ...load, traits: swapped(load.traits) })),
      })),
    ability: antidote,
    calls: { abilityUsed: 'Antidote' },
  },
  [NEEDLE]: {
    name: 'Needle toxin',
    summary:
      'Besides its damage, each hit rolls a D6, whatever the armour: nothing on 1–2, sedated on 3–4, comatose on 5, and Out of Action on 6.',
    strike: poisons,
  },
  [SEDATED]: {
    name: 'Sedated',
    summary: `Until it is given an antidote, it moves only ${CRAWL} cells and cannot attack. In a fight it has one die, and lands no hits.`,
    gained: 'is sedated',
    shed: 'shakes off the sedative',
    stride(stride) {
      slowTo(stride, CRAWL);
      stride.unable ??= 'sedated';
    },
    fight: helpless('Sedated'),
  },
  [COMATOSE]: {
    name: 'Comatose',
    summary: 'It stays Down, and cannot crawl, until it is given an antidote.',
    gained: 'falls into a coma',
    shed: 'comes round',
    staysDown: true,
    activate: () => ({ cause: 'Comatose', pass: {}, fail: { idles: true } }),
  },
};
