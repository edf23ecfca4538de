// What one fighter and one enemy could do to each other, along each kind of line.

import { engagedWith, isStanding, isVehicle, natureOf, strideOf } from '../battle/queries/fighters';
import { armAt, gunsOf, isTouch, maxRangeOf, templatesOf } from '../battle/queries/guns';
import { isHiding } from '../battle/queries/shots';
import { sightOf } from '../battle/queries/sight';
import { type FighterId, type Gun, type Table, WALK, type World, walkOf } from '../battle/world';
import { cellsInContact } from '../board/contact';
import { CLOSE_RANGE } from '../board/cover';
import { LINES_OF_FIRE, type LineOfFire } from '../board/lineOfFire';
import { walkingCosts } from '../board/paths';
import type { ShotSituation } from '../rules/attack/planShot';
import { brawlGain, shotGain, touchGain } from './appraisal';
import { harmTo } from './bursts';
import { keptScore } from './keptScores';
import { WEIGHTS, type Weights } from './weights';
import { worthOf } from './worth';

type Stance = Pick<ShotSituation, 'moved' | 'ran' | 'reaction'>;

export const ON_WATCH: Stance = { moved: false, reaction: 'watch' };

/** A shot along a kind of line, at a target with no drop behind it. */
export const imagined = (
  { slot, mode }: Gun,
  { range, cover, smoke }: LineOfFire,
  { moved, ran = false, reaction }: Stance,
  hiding: boolean,
): ShotSituation => ({ slot, mode, range, cover, smoke, reaction, moved, ran, hiding, drop: undefined });

const noGain = () => 0;
const unknownGains = () => LINES_OF_FIRE.map(() => -1);

/** The best gain from any of some guns along each kind of line, worked out on first use. Only a book needs the `gap`. */
export function gainByLine(
  table: Table,
  shooter: FighterId,
  target: FighterId,
  guns: readonly Gun[],
  stance: Stance,
): (line: LineOfFire | undefined, gap?: number) => number {
  if (!guns.length) return noGain;
  let gains: number[] | undefined;
  const hiding = isHiding(table.world, target);
  let ranges: number[] | undefined;
  return (line, gap) => {
    if (!line) return 0;
    const { range } = line;
    const close = gap !== undefined && gap <= CLOSE_RANGE;
    let band = close ? guns.length + 1 : 0;
    if (gap && !close) {
      ranges ??= guns.map(({ slot }) => armAt(table.world, shooter, slot).range ?? Number.POSITIVE_INFINITY);
      for (const most of ranges) if (gap > most) band++;
    }
    const index = line.index + band * LINES_OF_FIRE.length;
    gains ??= keptScore(
      table.world,
      shooter,
      target,
      ['lines', guns, stance.moved, stance.ran, stance.reaction, hiding],
      unknownGains,
    );
    if (!(gains[index] >= 0)) {
      gains[index] = 0;
      for (const gun of guns) {
        const arm = armAt(table.world, shooter, gun.slot);
        if (gap && !close && gap > (arm.range ?? gap)) continue;
        if (arm.reach !== null && (range === 'long' || isTouch(arm))) continue;
        const situation = imagined(gun, line, stance, hiding);
        if (close) situation.cells = CLOSE_RANGE;
        gains[index] = Math.max(gains[index], shotGain(table, shooter, target, situation));
      }
    }
    return gains[index];
  };
}

/** How far a fighter walks. */
export const paceOf = (table: Table, id: FighterId) => (table.world.terms.rules ? walkOf(strideOf(table, id)) : WALK);

/** Roughly what each template would do to one fighter, and from how far off after a walk. */
export function menacesOf(table: Table, source: FighterId, victim: FighterId) {
  return templatesOf(table.world, source).flatMap((slot) => {
    const { template, fuse } = armAt(table.world, source, slot);
    const share = template?.shape === 'blast' ? WEIGHTS.blastLands : 1;
    return fuse
      ? []
      : {
          reach: (maxRangeOf(table, source, slot) || Number(template?.size)) + paceOf(table, source),
          harm: share * harmTo(table, source, slot, victim),
        };
  });
}

/** A fighter that is weighing up other cells must reckon with the enemy whom it would set free by leaving. */
export const isHeldByAnother = (world: World, fighter: FighterId, mover: FighterId) =>
  engagedWith(world, fighter).some((other) => other !== mover);

export interface Arsenal {
  guns: readonly Gun[];
  mobileGuns: readonly Gun[];
  runningGuns: readonly Gun[];
}

export function sizeUp(
  table: Table,
  id: FighterId,
  enemy: FighterId,
  { guns, mobileGuns, runningGuns }: Arsenal,
  { succour, relish }: Weights,
) {
  const { world } = table;
  const standing = isStanding(world, enemy);
  const engaged = isHeldByAnother(world, enemy, id);
  const dangerous = standing && !engaged && !world.nerve[enemy].broken && !strideOf(table, enemy).unable;
  const cell = world.position[enemy];
  const worth = worthOf(world.fighter[enemy], world.body[enemy]);
  const canBrawl = standing && isStanding(world, id);
  let theirCharge: number | undefined;
  return {
    id: enemy,
    cell,
    standing,
    engaged,
    costs: walkingCosts(world.terrain, cell),
    /** How far it charges. */
    rush: 2 * paceOf(table, enemy),
    worth,
    /** What it gains by ending a move in contact. */
    finish:
      isVehicle(world, id) || (standing && natureOf(world, id).elusive)
        ? engaged
          ? 0
          : touchGain(table, id, enemy)
        : standing
          ? 0
          : worth,
    contact: cellsInContact(world.terrain, cell),
    look: sightOf(table, enemy),
    shotOnTheMove: gainByLine(table, id, enemy, engaged ? [] : mobileGuns, { moved: true }),
    shotOnTheRun: gainByLine(table, id, enemy, engaged ? [] : runningGuns, { moved: true, ran: true }),
    aimedShot: gainByLine(table, id, enemy, engaged ? [] : guns, { moved: false }),
    returnFire: gainByLine(table, enemy, id, dangerous ? gunsOf(world, enemy) : [], { moved: false }),
    myTemplates: canBrawl && !engaged ? menacesOf(table, id, enemy) : [],
    theirTemplates: dangerous ? menacesOf(table, enemy, id) : [],
    myCharge: canBrawl ? Math.max(0, brawlGain(table, id, enemy) + relish + (engaged ? succour : 0)) : 0,
    theirCharge() {
      theirCharge ??= canBrawl && dangerous ? Math.max(0, brawlGain(table, enemy, id)) : 0;
      return theirCharge;
    },
  };
}
