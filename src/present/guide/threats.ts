// Who could attack a fighter in a cell, and the chance that they take it down between them.

import type { Order } from '../../battle/commands/handlers';
import { bearerOf, isOnBoard } from '../../battle/queries/fighters';
import { armAt, isTouch } from '../../battle/queries/guns';
import type { FighterId, Table, World } from '../../battle/world';
import { lineTo } from '../../board/lineOfFire';
import type { Cell } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import { capitalised } from '../../content/words';
import { remember } from '../remember';
import type { Assailant } from '../threat/assailants';
import { byDanger } from '../threat/blow';
import { type Move, Onslaught } from '../threat/Onslaught';
import { afoot } from './arrival';
import { gunLabel, styleLabel } from './attackLabels';

export const THREAT_BASIS =
  'The worst case: the chance of going Down or Out of Action if the fighter stays here and every enemy, in turn, spends its next activation on the attack that does most harm. ' +
  'Injuries, falls and melees carry over from one attack to the next, and a charge meets the overwatch that is best now. ' +
  'Nobody else acts, no watch fires, no fire or placed charge does harm, no enemy jumps and no gang bottles. ' +
  'Enemies who are unspotted or off guard are left out, riders keep their seats until their own turn, and an unspotted fighter is taken to have been spotted. ' +
  'For a fighter who is Down, it is the chance of being put out before the round ends.';

export interface Threat {
  enemy: FighterId;
  how: Move['how'];
  /** A ram or the like: a shot in the rules, and a charge to look at. */
  touch?: boolean;
  /** Such as "Lasgun, rapid fire" or "Sword + stub gun"; empty for a finishing blow. */
  weapon: string;
  /** Where it attacks from: its own cell, or the end of its walk or charge. */
  from: Cell;
  /** The fighter's cover, against a shot. */
  cover: Cover | undefined;
  /** Below 1 if the enemy must first stand up or keep its nerve. The two chances below allow for it. */
  ready: number;
  /** If this were the only attack. */
  takeDown: number;
  hurt: number;
  /** The attack, after any walk to `from`. */
  order: Order;
}

export interface Threats {
  /** Worst first. */
  threats: Threat[];
  /** See `THREAT_BASIS`. */
  takeDown: number;
}

function threatOf({ id, quarry, table, ready }: Assailant, { how, from, blow }: Move, cell: Cell): Threat {
  const { world } = table;
  const { using } = blow;
  const common = { enemy: id, how, from, ready, takeDown: ready * blow.takeDown, hurt: ready * blow.hurt };
  const pair = { fighter: id, target: bearerOf(world, quarry) };
  if ('slot' in using) {
    const weapon = gunLabel(world, id, using);
    if (armAt(world, id, using.slot).template)
      return { ...common, weapon, cover: 0, order: { type: 'shootAt', fighter: id, slot: using.slot, at: cell } };
    if (isTouch(armAt(world, id, using.slot)))
      return { ...common, weapon, touch: true, cover: undefined, order: { type: 'shoot', ...pair, ...using } };
    const cover = lineTo(world.terrain, from, cell)?.cover;
    return { ...common, weapon, cover, order: { type: 'shoot', ...pair, ...using } };
  }
  if (how === 'finish') return { ...common, weapon: '', cover: undefined, order: { type: 'finishOff', ...pair } };
  const weapon = capitalised(styleLabel(table, id, using));
  const order: Order =
    how === 'charge' ? { type: 'charge', ...pair, to: from, ...using } : { type: 'fight', ...pair, ...using };
  return { ...common, weapon, cover: undefined, order };
}

interface Study {
  onslaught: Onslaught;
  takeDowns: Map<Cell, number>;
  reports: Map<Cell, Threats>;
}

const studies = new WeakMap<World, Map<string, Study>>();

/** A rider is on foot in any cell but its mount's. */
function studyOf(table: Table, fighter: FighterId, cell: Cell): Study | undefined {
  const { world } = table;
  if (world.result || !isOnBoard(world, fighter)) return;
  const alights = world.carrier[fighter] !== null && cell !== world.position[fighter];
  const byFighter = remember(studies, world, () => new Map());
  return remember(byFighter, `${fighter} ${alights}`, () => ({
    onslaught: new Onslaught(alights ? afoot(table, fighter) : table, fighter),
    takeDowns: new Map(),
    reports: new Map(),
  }));
}

const takeDownAt = ({ onslaught, takeDowns }: Study, cell: Cell) =>
  remember(takeDowns, cell, () => onslaught.takeDownAt(cell));

export function threatsAt(table: Table, fighter: FighterId, cell: Cell): Threats {
  const study = studyOf(table, fighter, cell);
  if (!study) return { threats: [], takeDown: 0 };
  return remember(study.reports, cell, () => {
    const { onslaught } = study;
    const plight = onslaught.plightAt(cell);
    const threats = onslaught.assailants.flatMap((assailant, place) => {
      const [worst] = onslaught.movesOf(place, plight).sort((a, b) => byDanger(a.blow, b.blow));
      return worst ? threatOf(assailant, worst, cell) : [];
    });
    return { threats: threats.sort(byDanger), takeDown: takeDownAt(study, cell) };
  });
}

/** The `takeDown` of `threatsAt` for many cells. */
export function threatMap(table: Table, fighter: FighterId, cells: Iterable<Cell>): Map<Cell, number> {
  return new Map(
    Array.from(cells, (cell) => {
      const study = studyOf(table, fighter, cell);
      return [cell, study ? takeDownAt(study, cell) : 0];
    }),
  );
}
