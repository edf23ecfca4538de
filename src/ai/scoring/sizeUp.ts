// What one fighter and one enemy could do to each other, along each kind of line.

import { engagedWith, isStanding, isVehicle, natureOf, strideOf } from '../../battle/queries/fighters';
import { armAt, gunsOf, maxRangeOf, templatesOf } from '../../battle/queries/guns';
import { sightAround } from '../../battle/queries/sight';
import { type FighterId, type Gun, type Table, WALK, type World, walkOf } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { walkingCosts } from '../../board/paths';
import { harmTo } from '../options/bursts';
import { WEIGHTS, type Weights } from '../weights';
import { brawlGain, touchGain } from './appraisal';
import { AIMING, LineGains, RUNNING, WALKING } from './LineGains';
import { worthOf } from './worth';

/** How far a fighter walks. */
export const paceOf = (table: Table, id: FighterId) => (table.world.terms.rules ? walkOf(strideOf(table, id)) : WALK);

/** Roughly what each template would do to one fighter, and from how far off after a walk. */
export function menacesOf(table: Table, source: FighterId, victim: FighterId) {
  const menaces: { reach: number; harm: number }[] = [];
  for (const slot of templatesOf(table.world, source)) {
    const { template, fuse } = armAt(table.world, source, slot);
    if (fuse) continue;
    menaces.push({
      reach: (maxRangeOf(table, source, slot) || Number(template?.size)) + paceOf(table, source),
      harm: (template?.shape === 'blast' ? WEIGHTS.blastLands : 1) * harmTo(table, source, slot, victim),
    });
  }
  return menaces;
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
    sight: sightAround(table, enemy, id),
    shotOnTheMove: new LineGains(table, id, enemy, engaged ? [] : mobileGuns, WALKING),
    shotOnTheRun: new LineGains(table, id, enemy, engaged ? [] : runningGuns, RUNNING),
    aimedShot: new LineGains(table, id, enemy, engaged ? [] : guns, AIMING),
    returnFire: new LineGains(table, enemy, id, dangerous ? gunsOf(world, enemy) : [], AIMING),
    myTemplates: canBrawl && !engaged ? menacesOf(table, id, enemy) : [],
    theirTemplates: dangerous ? menacesOf(table, enemy, id) : [],
    myCharge: canBrawl ? Math.max(0, brawlGain(table, id, enemy) + relish + (engaged ? succour : 0)) : 0,
    theirCharge() {
      theirCharge ??= canBrawl && dangerous ? Math.max(0, brawlGain(table, enemy, id)) : 0;
      return theirCharge;
    },
  };
}
