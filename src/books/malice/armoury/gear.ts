// Climbing gear, the Hunter visor, Total Recall and Traversal gear.

import { surveyFor } from '../../../ai/ground/survey';
import { shotGain } from '../../../ai/scoring/appraisal';
import type { Ability } from '../../../battle/abilities/ability';
import { bears, enemiesOf, nameOf, occupantOf, testFor } from '../../../battle/queries/fighters';
import { gunsOf, isInReach } from '../../../battle/queries/guns';
import { contestedCells, isFree } from '../../../battle/queries/movement';
import { shotSituation } from '../../../battle/queries/shots';
import { lineBetween } from '../../../battle/queries/sight';
import { changeBody, giveMark } from '../../../battle/systems/harm';
import { springWatchesOnLanding } from '../../../battle/systems/travel';
import { passesTest } from '../../../battle/turn';
import { type FighterId, RUN, type Table } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { ledgesAbove } from '../../../board/drops';
import { isNatural } from '../../../content/arms';
import type { Load, Weapon } from '../../../content/items';
import { unmarked } from '../../../rules/body';
import { plainThreshold } from '../../../rules/roll';
import { chanceToMeet } from '../../../rules/tests';
import type { Traits } from '../../../traits/trait';
import { canClimb } from '../../aims';

const [HUNTED, LINKED, ZIPPING] = ['hunter-quarry', 'hunter-linked', 'traversing'];
/** The tag on each weapon of a fighter who wears the visor. */
const SIGHTED = 'hunter-sighted';
const TRAVERSAL_CELLS = 24;

const climbTestOf = (table: Table, id: FighterId) => testFor(table, id, 'i', 'climb');

const CLIMB: Ability = {
  takes: 'move',
  quiet: true,
  aims: ({ world }, id) =>
    canClimb(world, id) ? ledgesAbove(world.terrain, world.position[id]).map((at) => ({ at })) : [],
  check({ world }, { fighter, at }) {
    if (!isFree(world, at, fighter) || contestedCells(world, fighter).has(at)) return 'There is no room at the top.';
  },
  words: ({ world }, { at }) => ({ title: `Climb to ${cellName(world.terrain, at)}`, text: 'starts to climb' }),
  forecast: (table, { fighter, at }) => ({
    chances: [{ name: 'to climb', test: climbTestOf(table, fighter), dice: 1 }],
    cells: [at],
  }),
  worth(table, { fighter, at }) {
    const { position, attackFrom } = surveyFor(table, fighter, Boolean(table.world.activation?.attacked));
    const here = table.world.position[fighter];
    const gain = position(at) + attackFrom(at) - position(here) - attackFrom(here);
    return gain * chanceToMeet(climbTestOf(table, fighter), 1);
  },
  run(turn, { fighter, at }) {
    const threshold = climbTestOf(turn, fighter);
    const climbs = passesTest(turn, fighter, { purpose: 'test', dice: 1, cause: 'Climbing', threshold });
    if (!climbs || occupantOf(turn.world, at) !== undefined) return;
    turn.emit({ type: 'sprang', fighter, to: at, how: 'leap', cost: 0 });
    springWatchesOnLanding(turn, fighter);
  },
};

function bestShotAt(table: Table, id: FighterId, target: FighterId) {
  const gains = gunsOf(table.world, id)
    .filter(({ slot }) => isInReach(table, id, slot, table.world.position[target]))
    .map((gun) => shotGain(table, id, target, shotSituation(table, id, target, gun)));
  return Math.max(0, ...gains);
}

const LINK: Ability = {
  takes: 'nothing',
  quiet: true,
  aims: (table, id) =>
    enemiesOf(table.world, id)
      .filter((enemy) => !bears(table.world, enemy, HUNTED) && lineBetween(table, id, enemy))
      .map((enemy) => ({ at: table.world.position[enemy] })),
  check({ world }, { fighter }) {
    if (bears(world, fighter, LINKED)) return 'The visor links only once in an activation.';
  },
  words({ world }, { at }) {
    const target = occupantOf(world, at) as FighterId;
    return { title: `Link to ${nameOf(world, target)}`, text: 'links the Hunter visor to', target };
  },
  forecast: (_, { at }) => ({ chances: [], cells: [at] }),
  /** Only a better target than the linked one is worth the change. */
  worth(table, { fighter, at }) {
    const { world } = table;
    const linked = enemiesOf(world, fighter).filter(
      (enemy) => bears(world, enemy, HUNTED) && lineBetween(table, fighter, enemy),
    );
    const present = Math.max(0, ...linked.map((enemy) => bestShotAt(table, fighter, enemy)));
    return world.activation?.attacked ? 0 : bestShotAt(table, fighter, occupantOf(world, at) as FighterId) - present;
  },
  run(turn, { fighter, at }) {
    const { world, emit } = turn;
    const target = occupantOf(world, at) as FighterId;
    for (const [id, body] of world.body.entries())
      if (body.marks.includes(HUNTED) && world.afflictions[id][HUNTED]?.by === fighter)
        changeBody(turn, id, unmarked(body, HUNTED));
    giveMark(turn, fighter, LINKED);
    giveMark(turn, target, HUNTED);
    emit({ type: 'afflicted', fighter: target, mark: HUNTED, by: fighter, slot: 0 });
  },
};

const canBeRecalled = (weapon: Weapon) =>
  weapon.kind === 'melee' &&
  weapon.hands > 0 &&
  !isNatural(weapon) &&
  !weapon.traits.includes('unwieldy') &&
  !weapon.tags.includes('fighting-gear');

const recalledThrow = (strength: number): Load => ({
  name: 'Thrown',
  kind: 'thrown',
  short: 0,
  long: 0,
  reach: Math.ceil(1.5 * strength),
  rapidFire: true,
  traits: [],
  without: [],
  separate: false,
});

export const GEAR: Traits = {
  'climbing-gear': {
    name: 'Climbing gear',
    summary:
      '+1 to tests to climb, leap and keep its footing. In place of a move, an Initiative test takes it one storey up to an edge beside it.',
    test({ against, modifiers }) {
      if (['climb', 'leap', 'footing'].includes(against)) modifiers.push({ label: 'Climbing gear', value: 1 });
    },
    ability: CLIMB,
  },
  'hunter-visor': {
    name: 'Hunter visor',
    summary: 'Once in an activation, at no cost, it links to one enemy in sight, and then has +1 to hit that one.',
    outfit(kit) {
      kit.weapons = kit.weapons.map((weapon) => ({ ...weapon, tags: [...weapon.tags, SIGHTED] }));
    },
    ability: LINK,
  },
  [HUNTED]: {
    name: 'Hunted',
    summary: 'Anyone who wears a Hunter visor has +1 to hit it.',
    gained: 'is hunted',
    shed: 'is hunted no longer',
    targeted({ weapon, hit }) {
      if (weapon.tags.includes(SIGHTED)) hit.push({ label: 'Hunter visor', value: 1 });
    },
  },
  [LINKED]: {
    name: 'Visor linked',
    summary: 'Its visor cannot link again in this activation.',
    lapses: ['activationEnd', 'felled'],
  },
  'total-recall': {
    name: 'Total Recall',
    summary:
      'Any melee weapon in its hand can be thrown 1½ × Strength cells, and comes back. Spun, it is rapid fire. Unwieldy weapons and fighting gear cannot be.',
    outfit(kit) {
      kit.weapons = kit.weapons.map((weapon) =>
        canBeRecalled(weapon)
          ? { ...weapon, loads: [...weapon.loads.filter(({ kind }) => kind !== 'thrown'), recalledThrow(kit.stats.s)] }
          : weapon,
      );
    },
  },
  'traversal-gear': {
    name: 'Traversal gear',
    summary: `It flies, up to ${TRAVERSAL_CELLS} cells at a run. After going too far to shoot, it dodges each shot on a 6 until its next activation.`,
    outfit(kit) {
      kit.nature = { moves: 'flies', ...kit.nature };
    },
    stride(stride) {
      stride.run += TRAVERSAL_CELLS - RUN;
      stride.mark ??= ZIPPING;
    },
  },
  [ZIPPING]: {
    name: 'Traversing',
    summary: 'It dodges each shot that hits on a 6, until its next activation.',
    lapses: ['activationStart', 'felled'],
    defend({ kind, evasions }) {
      if (kind === 'shot') evasions.push(plainThreshold('Traversal gear', 6));
    },
  },
};
