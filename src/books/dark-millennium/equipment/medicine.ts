// The medi-pack and the bio-booster.

import { worthOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import {
  fightersWhere,
  hasFeat,
  isEngaged,
  isStanding,
  isTrooper,
  nameOf,
  standingEnemiesOf,
  teamOf,
} from '../../../battle/queries/fighters';
import { lineBetween } from '../../../battle/queries/sight';
import { changeBody, noteSpent } from '../../../battle/systems/harm';
import { rollFace } from '../../../battle/turn';
import type { FighterId, World } from '../../../battle/world';
import { counted } from '../../../content/words';
import { type Body, marked, spending, timesSpent, withoutMarks } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { plainThreshold } from '../../../rules/roll';
import type { Traits } from '../../../traits/trait';
import { onEach, onSelf } from '../../aims';
import { healed } from '../combat/pool';
import { GAS_MARKS } from './gases';

const CHARGES = 6;
const CHARGE = 'medi-pack-charge';
const D3 = [1, 2, 3];
const [BOOSTER, BOOSTED] = ['booster-dose', 'bio-boosted'];
/** To the computer: the activation that a gassed friend gets back, and a dose taken while hurt and under fire. */
const WORTH = { airing: 0.2, dose: 0.1 };

const chargesOf = (world: World, id: FighterId) => CHARGES - timesSpent(world.body[id], CHARGE);
const isGassed = ({ marks }: Body) => marks.some((mark) => GAS_MARKS.includes(mark));
const lossOf = (world: World, id: FighterId) => world.fighter[id].stats.w - world.body[id].wounds;

const patientsOf = (world: World, medic: FighterId) =>
  fightersWhere(
    world,
    (id) =>
      (lossOf(world, id) > 0 || isGassed(world.body[id])) &&
      isTrooper(world, id) &&
      isStanding(world, id) &&
      world.carrier[id] === null &&
      teamOf(world, id) === teamOf(world, medic),
  );

const patientOf = (world: World, { fighter, at }: Use) =>
  patientsOf(world, fighter).find((id) => world.position[id] === at) as FighterId;

const mended = (world: World, id: FighterId, points: number) =>
  withoutMarks(healed(world.fighter[id], world.body[id], points), GAS_MARKS);

const healing: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims: ({ world }, fighter) => onEach(world, patientsOf(world, fighter)),
  check(table, { fighter }) {
    if (!hasFeat(table, fighter, 'treat')) return `${nameOf(table.world, fighter)} needs the Medic skill to work it.`;
    if (!chargesOf(table.world, fighter)) return 'The medi-pack has no charge left.';
  },
  words({ world }, use) {
    const target = patientOf(world, use);
    return target === use.fighter
      ? { title: 'Medi-pack on self', text: 'plugs into the medi-pack' }
      : { title: `Medi-pack on ${nameOf(world, target)}`, text: 'runs the medi-pack over', target };
  },
  forecast({ world }, use) {
    const patient = patientOf(world, use);
    const heals = D3.filter((points) => points <= lossOf(world, patient)).map((points) => ({
      name: points === 1 ? 'to heal' : `to heal ${points}${points < D3.length ? ' or more' : ''}`,
      value: D3.filter((face) => face >= points).length / D3.length,
    }));
    return {
      chances: [...heals, ...(isGassed(world.body[patient]) ? [{ name: 'to clear the gas', value: 1 }] : [])],
      notes: [`It has ${counted(chargesOf(world, use.fighter), 'charge')} left.`],
    };
  },
  worth({ world }, use) {
    const id = patientOf(world, use);
    const after = sum(D3.map((points) => worthOf(world.fighter[id], mended(world, id, points)))) / D3.length;
    return after - worthOf(world.fighter[id], world.body[id]) + (isGassed(world.body[id]) ? WORTH.airing : 0);
  },
  run(turn, use) {
    const { world } = turn;
    const { fighter } = use;
    const patient = patientOf(world, use);
    const roll = {
      purpose: 'chart',
      sides: D3.length,
      cause: 'Medi-pack',
      words: 'works the medi-pack',
    } as const;
    const loss = lossOf(world, patient);
    const total = loss
      ? rollFace(turn, fighter, roll, (face) => ({ text: `Heals ${Math.min(face, loss)}`, tone: 'safe' }))
      : 0;
    changeBody(turn, patient, mended(world, patient, total));
    noteSpent(turn, fighter, CHARGE);
  },
};

const boosting: Ability = {
  takes: 'nothing',
  melee: 'too',
  simple: true,
  quiet: true,
  aims: onSelf,
  words: () => ({ title: 'Take the bio-booster', text: 'triggers the bio-booster' }),
  forecast: () => ({
    chances: [{ name: 'to shrug off each wound', test: SHRUG, dice: 1 }],
    notes: ['It has one dose, which lasts until the next activation.'],
  }),
  worth(table, { fighter }) {
    const { world } = table;
    const isUnderFire = () => standingEnemiesOf(world, fighter).some((enemy) => lineBetween(table, enemy, fighter));
    return isEngaged(world, fighter) || (lossOf(world, fighter) > 0 && isUnderFire()) ? WORTH.dose : 0;
  },
  run: (turn, { fighter }) => changeBody(turn, fighter, marked(spending(turn.world.body[fighter], BOOSTER), BOOSTED)),
};

const SHRUG = plainThreshold('Bio-booster', 5);

export const MEDICINE: Traits = {
  'medi-pack-healing': {
    name: 'Medi-pack',
    summary: `In place of an attack, a Medic gives itself or a neighbour back D3 wounds, and clears it of gas. It has ${CHARGES} charges for a battle.`,
    ability: healing,
  },
  [BOOSTER]: {
    name: 'Bio-booster',
    summary: `Once in a battle, at no cost: until its next activation, it shrugs off each wound on a ${SHRUG.need}+, unless the hit would take it out.`,
    ability: boosting,
  },
  [BOOSTED]: {
    name: 'Boosted',
    summary: `Until its next activation, it shrugs off each wound on a ${SHRUG.need}+, unless the hit would take it out.`,
    gained: 'is boosted',
    shed: 'comes down from the bio-booster',
    lapses: ['activationStart', 'felled'],
    defend(strike) {
      strike.shrug = SHRUG;
    },
  },
};
