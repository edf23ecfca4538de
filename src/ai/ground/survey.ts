// What each cell is worth to one fighter: the shot that it offers, the fire that it draws, and where it leads.

import { templateOf } from '../../battle/queries/bursts';
import {
  combatantOf,
  contextOf,
  enemiesOf,
  isStanding,
  natureOf,
  strideOf,
  teamOf,
} from '../../battle/queries/fighters';
import { type GasCloud, gasesAt, gasesIn, gasesOn, riskOfBreath } from '../../battle/queries/gases';
import { armAt, gunsOf, isSilent, isStationary, maxRangeOf, stanceOf } from '../../battle/queries/guns';
import { flamesIn, wayOf } from '../../battle/queries/movement';
import { supposing } from '../../battle/queries/supposing';
import { burstOf, trapsOn } from '../../battle/queries/traps';
import { ambushesOn, watchersOf } from '../../battle/queries/watches';
import { freeGunnerOf } from '../../battle/riding/queries';
import { spottingOn } from '../../battle/stealth/spotting';
import type { FighterId, Gun, Table } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import { fanOf, LINES_OF_FIRE, lineFrom } from '../../board/lineOfFire';
import { type Route, stepsOf } from '../../board/paths';
import type { Template } from '../../board/templates';
import { covers } from '../../board/templates';
import { type Cell, distance as distanceBetween, NOWHERE } from '../../board/terrain';
import { draftShot } from '../../rules/attack/planVolley';
import { sum } from '../../rules/dice';
import { totalOf } from '../../rules/roll';
import { SOUND } from '../judgement';
import { touchGainsFor } from '../options/abilities';
import { harmTo, landedGain, usableTemplates } from '../options/bursts';
import { deedGainsFor } from '../options/deeds';
import { patientsOf } from '../options/options';
import { LineGains, ON_WATCH } from '../scoring/LineGains';
import { paceOf, sizeUp } from '../scoring/sizeUp';
import { priceOfUsing } from '../scoring/worth';
import { remotenessIn } from './errands';
import { postureOf } from './posture';
import { latenessIn } from './prize';
import { secrecyOf } from './secrecy';

const MAX_LANDMARKS = 4;
/** Nobody shoots at a fighter who has not been spotted, though it may be by then. */
const UNSEEN_CAUTION = 0.4;
const SCORCHING = 0.25;
/** About the worth of the activation that a breath of gas costs. */
const GASSING = 0.3;

/** About how much more harm a shot does for each +1 to hit. */
const HARM_PER_PIP = 0.3;

/** The share by which a run adds to the fire that a fighter draws. */
function exposureOf(table: Table, id: FighterId) {
  const { world, ruleset } = table;
  const { mark } = strideOf(table, id);
  const targeted = mark && ruleset.traits[mark].targeted;
  const gunner = targeted ? enemiesOf(world, id).find((enemy) => gunsOf(world, enemy).length) : undefined;
  if (!targeted || gunner === undefined) return 0;
  const shot = draftShot(contextOf(table), combatantOf(world, gunner), gunsOf(world, gunner)[0].slot);
  const bonus = () => totalOf(shot.hit) + totalOf(shot.veils);
  const standing = bonus();
  targeted(shot, combatantOf(world, id));
  return HARM_PER_PIP * (bonus() - standing);
}

export type Survey = ReturnType<typeof surveyFor>;

export function surveyFor(table: Table, id: FighterId, attacked: boolean, judgement = SOUND) {
  const { weights, priorityOf, perilAt, prospectAt } = judgement;
  const { world } = table;
  const { terrain } = world;
  const { seats, unheld } = natureOf(world, id);
  const unmanned = seats && freeGunnerOf(world, id) === undefined;
  const guns = isStanding(world, id) && !unmanned ? gunsOf(world, id) : [];
  const inHand = (slot: number) =>
    !world.activation?.rearmed || world.arms[id].held.includes(armAt(world, id, slot).host);
  const mobileGuns = guns.filter(({ slot }) => inHand(slot) && !isStationary(table, id, slot));
  const runningGuns = mobileGuns.filter(({ slot }) => stanceOf(table, id, slot).firesOnTheRun);
  const foes = enemiesOf(world, id).map((enemy) =>
    sizeUp(table, id, enemy, { guns, mobileGuns, runningGuns }, weights),
  );
  const walk = paceOf(table, id);
  const rush = 2 * walk;
  const { rules } = world.terms;
  const gapTo = (foe: { cell: Cell }, cell: Cell) => rules && distanceBetween(terrain, cell, foe.cell);
  const ready = isStanding(world, id) && !attacked;
  const templates = (ready ? usableTemplates(table, id) : [])
    .filter((slot) => !isStationary(table, id, slot))
    .map((slot) => ({
      slot,
      arm: armAt(world, id, slot),
      reach: maxRangeOf(table, id, slot) || Number(armAt(world, id, slot).template?.size),
    }));
  const patients = ready ? patientsOf(table, id) : [];
  const watchers = watchersOf(table, id);
  const watchFire = new Map(
    watchers.map(({ id: watcher }) => [
      watcher,
      new LineGains(table, watcher, id, [world.watch[watcher] as Gun], ON_WATCH),
    ]),
  );
  const landmarks = world.prize
    .filter((_, place) => place % Math.ceil(world.prize.length / MAX_LANDMARKS) === 0)
    .map((cell) => fanOf(terrain, cell));
  const longShot = Math.max(0, ...foes.map((foe) => foe.aimedShot.along(LINES_OF_FIRE[1])));
  const roundsLeft = world.terms.roundLimit - world.round;
  const { wild } = world.sides[world.side[id]];
  const lateness = world.scenario || wild ? remotenessIn(world, id) : latenessIn(world, weights, walk);
  const deedAt = ready ? deedGainsFor(table, id) : undefined;
  const touchAt = ready ? touchGainsFor(table, id) : undefined;
  const lurking = world.hidden.includes(id);
  const noise = guns.some(({ slot }) => lurking && isSilent(table, id, slot)) ? 0 : secrecyOf(world, id);
  const flames = flamesIn(terrain);
  const gases = new Map(gasesIn(world).map((cloud) => [cloud, GASSING * riskOfBreath(table, cloud, id).chance]));
  const fumesOf = (clouds: GasCloud[]) => sum(clouds.map((cloud) => Number(gases.get(cloud))));
  const keeps = world.activation?.stride.keeps ?? walk;
  const exposure = world.terms.rules ? exposureOf(table, id) : 0;
  const posture = postureOf(world, id, weights);
  const urgency = 1 + (weights.impatience * world.round) / world.terms.roundLimit;
  const wariness = ((lurking ? UNSEEN_CAUTION : 1) * weights.caution) / urgency;

  /** The enemy's likely harm to a fighter who ends here. Each enemy has other targets, so only the worst counts in full. */
  function dangerIn(cell: Cell, among = foes) {
    let worst = 0;
    let total = 0;
    for (const foe of among) {
      const line = foe.sight.out(cell);
      const distance = foe.costs[cell];
      // An enemy who is near can walk round cover or a corner.
      const flanking = distance <= foe.rush ? weights.flanking * foe.returnFire.along(LINES_OF_FIRE[0]) : 0;
      let shot = Math.max(foe.returnFire.along(line, gapTo(foe, cell)), flanking);
      for (const { reach, harm } of foe.theirTemplates)
        if (distance <= reach && (line || distance <= foe.rush)) shot = Math.max(shot, harm);
      const threat = Math.max(weights.gunfire * shot, distance <= foe.rush + 1 ? foe.theirCharge() : 0);
      worst = Math.max(worst, threat);
      total += threat;
    }
    return wariness * (weights.worstThreat * worst + weights.everyThreat * total + perilAt(cell, weights.gunfire));
  }

  /** A cell's danger is asked for again with its route. */
  const latest = { cell: NOWHERE, danger: 0 };
  function danger(cell: Cell) {
    if (latest.cell !== cell) {
      latest.cell = cell;
      latest.danger = dangerIn(cell);
    }
    return latest.danger;
  }

  /** The harm from gas, placed charges, and traps that need no tread, to a fighter who is still here when they go off. */
  function mined(cell: Cell) {
    let harm = gases.size ? fumesOf(gasesAt(world, cell)) : 0;
    for (const charge of world.charges)
      if (covers(terrain, templateOf(world, charge) as Template, charge.at, charge.at, cell))
        harm += harmTo(table, charge.fighter, charge.slot, id);
    for (const trap of world.traps) {
      const { at, from = at } = burstOf(trap);
      const awaited = !trap.cells.length && teamOf(world, trap.fighter) !== teamOf(world, id);
      if (awaited && covers(terrain, templateOf(world, trap) as Template, from, at, cell))
        harm += harmTo(table, trap.fighter, trap.slot, id);
    }
    return harm;
  }

  /** The best template from a cell. Misses are only guessed at, since the choice is made again on arrival. */
  function burstFrom(cell: Cell) {
    let there: Table | undefined;
    let gain = 0;
    for (const { slot, arm, reach } of templates) {
      const share = arm.template?.shape === 'blast' && !arm.fuse ? weights.blastLands : 1;
      for (const foe of foes)
        if (distanceBetween(terrain, cell, foe.cell) <= reach && foe.sight.back(cell) && !foe.engaged) {
          there ??= supposing(table, id, { at: cell });
          gain = Math.max(
            gain,
            share * landedGain(there, { fighter: id, slot, at: arm.reach === 0 ? cell : foe.cell }) - priceOfUsing(arm),
          );
        }
    }
    return gain;
  }

  function attackOnTheRun(cell: Cell) {
    let gain = 0;
    for (const foe of foes) {
      const touch = unheld && foe.contact.includes(cell) ? foe.finish : 0;
      gain = Math.max(gain, foe.shotOnTheRun.along(foe.sight.back(cell), gapTo(foe, cell)), touch);
    }
    return gain;
  }

  /** The share of the prize ground in sight. */
  function outlook(cell: Cell) {
    let seen = 0;
    for (const landmark of landmarks) if (landmark.out(cell)) seen++;
    return seen && seen / landmarks.length;
  }

  /** What ending here promises for the next activation and for the end of the battle. */
  function promise(cell: Cell) {
    let opening = weights.outlook * longShot * outlook(cell);
    let nearest = Number.POSITIVE_INFINITY;
    for (const foe of foes) {
      if (!foe.standing) continue;
      const distance = foe.costs[cell];
      const charge = foe.myCharge * (distance <= rush + 1 ? 1 : (weights.distantCharge * (rush + 1)) / distance);
      opening = Math.max(opening, foe.aimedShot.along(foe.sight.back(cell), gapTo(foe, cell)), charge);
      for (const { reach, harm } of foe.myTemplates) {
        const nearness = distance <= reach ? 1 : (weights.distantCharge * reach) / distance;
        if (distance <= rush + walk || Number.isFinite(reach) || foe.sight.back(cell))
          opening = Math.max(opening, harm * nearness);
      }
      nearest = Math.min(nearest, distance);
    }
    // One who has broken away wants room, even when it cannot get beyond a charge.
    const gap = world.activation?.disengaged ? -nearest : Math.max(nearest, rush);
    const approach = Number.isFinite(gap) ? weights.approach * urgency * gap : 0;
    const future = weights.opening * opening + weights.prospect * prospectAt(cell) + posture(cell) - approach;
    return (roundsLeft ? future : 0) - lateness(cell);
  }

  /** The danger in a cell that would end with one enemy. */
  const relief = (enemy: FighterId, cell: Cell) => wariness * perilAt(cell, weights.gunfire, enemy);

  return {
    weights,
    danger,
    relief,
    /** A blow from reach has no melee to shelter in, but whoever it fells is no more danger. */
    acrossGap(target: FighterId, cell: Cell, gain: number) {
      const foe = foes.find((each) => each.id === target);
      if (!foe || gain <= 0) return 0;
      const ended = danger(cell) - dangerIn(cell, foes.toSpliced(foes.indexOf(foe), 1)) + relief(target, cell);
      return weights.relish + (foe.engaged ? weights.succour : 0) + Math.min(1, gain / foe.worth) * ended;
    },
    /** Roughly the chance that an enemy will move through the view from a cell. */
    traffic: (cell: Cell) =>
      foes.some((foe) => foe.contact.some((near) => lineFrom(terrain, cell, near))) ? 1 : outlook(cell),
    /** The value of ending the activation in a cell. */
    position: (cell: Cell) => promise(cell) - danger(cell) - mined(cell),
    /** How much more fire a cell draws than it can return. */
    outgunned: (cell: Cell) =>
      weights.worstThreat * sum(foes.map((foe) => foe.returnFire.along(foe.sight.out(cell)))) -
      weights.opening * Math.max(0, ...foes.map((foe) => foe.aimedShot.along(foe.sight.back(cell)))),
    /** The best attack after walking to a cell, or running to it. */
    attackFrom(cell: Cell, ran = false) {
      if (ran) return attackOnTheRun(cell);
      let gain = templates.length ? burstFrom(cell) : 0;
      for (const { target, score } of patients)
        if (cellsInContact(terrain, world.position[target]).includes(cell)) gain = Math.max(gain, score);
      for (const foe of foes) {
        const finish = foe.finish && foe.contact.includes(cell) ? foe.finish : 0;
        const harm = Math.max(
          weights.shooting * foe.shotOnTheMove.along(foe.sight.back(cell), gapTo(foe, cell)),
          finish,
        );
        if (harm)
          gain = Math.max(gain, harm * (priorityOf(foe.id) + (weights.relief * relief(foe.id, cell)) / foe.worth));
      }
      return Math.max(0, gain - noise, deedAt?.(cell) ?? 0, touchAt?.(cell) ?? 0);
    },
    /** The harm that watchers would do along a route. */
    toll(route: Route, charging = false) {
      let harm = 0;
      for (const { watcher, line } of ambushesOn(world, watchers, id, route, charging)) {
        harm += watchFire.get(watcher)?.along(line) ?? 0;
      }
      const noticed = lurking ? (spottingOn(table, id, route, route.cost > walk)?.chance ?? 0) : 0;
      const burns =
        flames.length && wayOf(world, id, route.cell) === 'foot'
          ? stepsOf(route).filter(({ cell }) => flames.includes(cell)).length
          : 0;
      const exposed = exposure && !charging && route.cost > keeps ? exposure * danger(route.cell) : 0;
      let blasts = gases.size ? fumesOf(gasesOn(world, id, route).map(({ cloud }) => cloud)) : 0;
      if (world.traps.length)
        for (const { trap } of trapsOn(world, id, route)) blasts += harmTo(table, trap.fighter, trap.slot, id);
      return exposed + blasts + weights.gunfire * harm + noticed * secrecyOf(world, id) + SCORCHING * burns;
    },
    /** Those whom a charge would probably beat. */
    prey: foes.filter(({ myCharge }) => myCharge > 0).map((foe) => foe.id),
    /** The enemies near enough to walk into view, with the line that each would most likely appear on. */
    arrivals: (cell: Cell) =>
      foes
        .filter((foe) => foe.standing && foe.costs[cell] <= 2.5 * foe.rush)
        .map((foe) => ({ id: foe.id, line: LINES_OF_FIRE[foe.costs[cell] <= 1.5 * foe.rush ? 0 : 1] })),
  };
}
