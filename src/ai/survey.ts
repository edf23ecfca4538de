// What each cell is worth to one fighter: the shot that it offers, the fire that it draws, and where it leads.
import { enemiesOf, isEngaged, isStanding } from '../battle/queries/fighters';
import { RUN, WALK } from '../battle/queries/movement';
import { gunsOf, isHiding, isStationary } from '../battle/queries/shots';
import { ambushesOn, watchersOf } from '../battle/queries/watches';
import type { FighterId, Gun, Table } from '../battle/world';
import { cellsInContact } from '../board/contact';
import { LINES_OF_FIRE, type LineOfFire, lineFrom, lineTo } from '../board/lineOfFire';
import { type Route, walkingCosts } from '../board/paths';
import type { Cell } from '../board/terrain';
import type { ShotSituation } from '../rules/attack/planShot';
import { brawlGain, shotGain } from './appraisal';
import { WEIGHTS } from './weights';
import { worthOf } from './worth';

const MAX_LANDMARKS = 4;

/** The best gain from any of some guns along each kind of line, worked out on first use. */
function gainByLine(
  table: Table,
  shooter: FighterId,
  target: FighterId,
  guns: readonly Gun[],
  moved: boolean,
  reaction?: ShotSituation['reaction'],
) {
  const gains = new Float64Array(LINES_OF_FIRE.length).fill(-1);
  const hiding = isHiding(table.world, target);
  return (line: LineOfFire | undefined) => {
    if (!line) return 0;
    const { index, range, cover } = line;
    if (gains[index] < 0) {
      gains[index] = 0;
      for (const { slot, mode } of guns) {
        const situation = { slot, mode, range, cover, reaction, moved, hiding, drop: undefined };
        gains[index] = Math.max(gains[index], shotGain(table, shooter, target, situation));
      }
    }
    return gains[index];
  };
}

function sizeUp(table: Table, id: FighterId, enemy: FighterId, guns: readonly Gun[], mobileGuns: readonly Gun[]) {
  const { world } = table;
  const standing = isStanding(world, enemy);
  const engaged = isEngaged(world, enemy);
  const dangerous = standing && !engaged && !world.nerve[enemy].broken;
  const cell = world.position[enemy];
  const canBrawl = standing && isStanding(world, id);
  return {
    id: enemy,
    cell,
    standing,
    costs: walkingCosts(world.terrain, cell),
    finish: standing ? 0 : worthOf(world.fighter[enemy], world.body[enemy]),
    contact: cellsInContact(world.terrain, cell),
    shotOnTheMove: gainByLine(table, id, enemy, engaged ? [] : mobileGuns, true),
    aimedShot: gainByLine(table, id, enemy, engaged ? [] : guns, false),
    returnFire: gainByLine(table, enemy, id, dangerous ? gunsOf(world, enemy) : [], false),
    myCharge: canBrawl ? Math.max(0, brawlGain(table, id, enemy)) : 0,
    theirCharge: canBrawl && dangerous ? Math.max(0, brawlGain(table, enemy, id)) : 0,
  };
}

export type Survey = ReturnType<typeof surveyFor>;

export function surveyFor(table: Table, id: FighterId) {
  const { world } = table;
  const { terrain } = world;
  const guns = isStanding(world, id) ? gunsOf(world, id) : [];
  const mobileGuns = guns.filter(({ slot }) => !isStationary(table, id, slot));
  const foes = enemiesOf(world, id).map((enemy) => sizeUp(table, id, enemy, guns, mobileGuns));
  const watchers = watchersOf(table, id);
  const watchFire = new Map(
    watchers.map(({ id: watcher }) => [
      watcher,
      gainByLine(table, watcher, id, [world.watch[watcher] as Gun], false, 'watch'),
    ]),
  );
  const landmarks = world.prize.filter((_, place) => place % Math.ceil(world.prize.length / MAX_LANDMARKS) === 0);
  const longShot = Math.max(0, ...foes.map((foe) => foe.aimedShot(LINES_OF_FIRE[1])));
  const prizeCosts = world.prize.map((cell) => walkingCosts(terrain, cell));
  const roundsLeft = world.terms.roundLimit - world.round;
  const urgency = 1 + (WEIGHTS.impatience * world.round) / world.terms.roundLimit;

  /** The enemy's likely harm to a fighter who ends here. Each enemy has other targets, so only the worst counts in full. */
  function danger(cell: Cell) {
    let worst = 0;
    let total = 0;
    for (const foe of foes) {
      const line = lineFrom(terrain, foe.cell, cell);
      const distance = foe.costs[cell];
      // An enemy who is near can walk round cover or a corner.
      const flanking = distance <= RUN ? WEIGHTS.flanking * foe.returnFire(LINES_OF_FIRE[0]) : 0;
      const threat = Math.max(foe.returnFire(line), flanking, distance <= RUN + 1 ? foe.theirCharge : 0);
      worst = Math.max(worst, threat);
      total += threat;
    }
    return (WEIGHTS.worstThreat * worst + WEIGHTS.everyThreat * total) / urgency;
  }

  /** The share of the prize ground in sight. */
  const outlook = (cell: Cell) =>
    landmarks.filter((landmark) => lineFrom(terrain, landmark, cell)).length / Math.max(1, landmarks.length);

  /** What ending here promises for the next activation and for the end of the battle. */
  function promise(cell: Cell) {
    let opening = WEIGHTS.outlook * longShot * outlook(cell);
    let nearest = Number.POSITIVE_INFINITY;
    for (const foe of foes) {
      if (!foe.standing) continue;
      const distance = foe.costs[cell];
      const charge = foe.myCharge * (distance <= RUN + 1 ? 1 : (WEIGHTS.distantCharge * (RUN + 1)) / distance);
      opening = Math.max(opening, foe.aimedShot(lineTo(terrain, cell, foe.cell)), charge);
      nearest = Math.min(nearest, distance);
    }
    let toPrize = Number.POSITIVE_INFINITY;
    for (const costs of prizeCosts) toPrize = Math.min(toPrize, costs[cell]);
    const approach = Number.isFinite(nearest) ? WEIGHTS.approach * urgency * Math.max(nearest, RUN) : 0;
    const lateness =
      Number.isFinite(toPrize) && roundsLeft < 3
        ? (WEIGHTS.prize * (Math.min(1, toPrize) + toPrize / RUN)) / (1 + roundsLeft) ** 2
        : 0;
    return (roundsLeft ? WEIGHTS.opening * opening - approach : 0) - lateness;
  }

  return {
    danger,
    /** Roughly the chance that an enemy will move through the view from a cell. */
    traffic: (cell: Cell) =>
      foes.some((foe) => foe.contact.some((near) => lineFrom(terrain, cell, near))) ? 1 : outlook(cell),
    /** The value of ending the activation in a cell. */
    position: (cell: Cell) => promise(cell) - danger(cell),
    /** The best attack after walking to a cell. */
    attackFrom(cell: Cell) {
      let gain = 0;
      for (const foe of foes) {
        gain = Math.max(
          gain,
          foe.shotOnTheMove(lineTo(terrain, cell, foe.cell)),
          foe.finish && foe.contact.includes(cell) ? foe.finish : 0,
        );
      }
      return gain;
    },
    /** The harm that watchers would do along a route. */
    toll(route: Route, charging = false) {
      let harm = 0;
      for (const { watcher, line } of ambushesOn(world, watchers, id, route, charging)) {
        harm += watchFire.get(watcher)?.(line) ?? 0;
      }
      return harm;
    },
    /** Those whom a charge would probably beat. */
    prey: foes.filter(({ myCharge }) => myCharge > 0).map((foe) => foe.id),
    /** The enemies near enough to walk into view, with the line that each would most likely appear on. */
    arrivals: (cell: Cell) =>
      foes
        .filter((foe) => foe.standing && foe.costs[cell] <= 2 * RUN + WALK)
        .map((foe) => ({ id: foe.id, line: LINES_OF_FIRE[foe.costs[cell] <= RUN + WALK ? 0 : 1] })),
  };
}
