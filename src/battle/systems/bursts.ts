// Templates going off: flames, blasts, placed charges and smoke.

import { cellsUnder } from '../../board/templates';
import { NOWHERE } from '../../board/terrain';
import { plainThreshold } from '../../rules/roll';
import type { EventOf } from '../events';
import { destroy, piecesBrokenBy, sitesUnder } from '../hazards/breaking';
import { type Burst, catchOf, lobOf, originOf, templateOf, victimsOf } from '../queries/bursts';
import { traitsOf } from '../queries/fighters';
import { armAt, stanceOf } from '../queries/guns';
import { scareOf } from '../queries/scares';
import { strayingOf } from '../queries/straying';
import { makeNoise, raiseAlarm, reveal } from '../stealth/alarm';
import { passesTest, type Turn } from '../turn';
import { giveMark } from './harm';
import { expend, fallOver, rollAim, suffer } from './resolve';
import { rollAmmo } from './shooting';

const SMOKE_LINGERS = plainThreshold('Smoke', 2);
const GAS_LINGERS = plainThreshold('Gas', 2);

export function goOff(turn: Turn, burst: Burst, how: EventOf<'burst'>['how']) {
  const { world, emit } = turn;
  const { fighter, slot, at, from } = burst;
  const template = templateOf(world, burst);
  const lost = at === NOWHERE;
  const cells = lost ? [] : template ? cellsUnder(world.terrain, template, originOf(world, burst), at) : [at];
  emit({ type: 'burst', fighter, slot, at, ...(from !== undefined && { from }), cells, how });
  raiseAlarm(turn, 'An explosion');
  if (template && !lost && traitsOf(turn, fighter, [slot]).some((hooks) => hooks.smokes))
    emit({ type: 'smokeRose', fighter, at, radius: template.size });
  const trait = world.terms.rules && armAt(world, fighter, slot).traits.find((id) => turn.ruleset.traits[id].lingers);
  if (template && !lost && trait) emit({ type: 'smokeRose', fighter, at, radius: template.size, gas: { trait, slot } });
  if (world.terms.rules && !lost)
    for (const hooks of traitsOf(turn, fighter, [slot])) hooks.leaves?.(turn, burst, cells);
}

/** In an accident, the carrier has already been hit. */
export function catchAll(turn: Turn, burst: Burst, accident = false) {
  const { fighter, slot } = burst;
  const isCone = templateOf(turn.world, burst)?.shape === 'cone';
  const victims = victimsOf(turn.world, burst);
  const scare = scareOf(turn, burst);
  const scared = scare?.around(burst.at, victims) ?? [];
  for (const [place, victim] of victims.entries()) {
    if (accident && victim === fighter) continue;
    const { attack, drop } = catchOf(turn, burst, victim, { nearest: isCone && !place, accident });
    if (!attack.volley?.strike.woundRolls && !attack.volley?.affliction) continue;
    reveal(turn, victim);
    suffer(turn, victim, attack, fighter, { slot, onFall: () => fallOver(turn, victim, drop) });
  }
  if (scare) for (const id of scared) giveMark(turn, id, scare.mark);
  destroy(turn, fighter, piecesBrokenBy(turn, burst));
  for (const prop of sitesUnder(turn.world, burst)) turn.emit({ type: 'propDone', prop, fighter });
}

export function launch(turn: Turn, aimed: Burst) {
  const { fighter, slot, at } = aimed;
  const aim = lobOf(turn, aimed);
  makeNoise(turn, fighter, 'A shot');
  turn.emit({ type: 'shotAt', fighter, slot, at, rooted: stanceOf(turn, fighter, slot).roots });
  expend(turn, fighter, slot);
  // A flame always hits, and always takes an ammo roll.
  const { hits, naturalSix } = aim ? rollAim(turn, fighter, aim) : { hits: true, naturalSix: true };
  const landing = hits ? at : strayingOf(turn, aimed).roll(turn, aimed);
  if (landing === undefined) return;
  const burst = { ...aimed, at: landing };
  goOff(turn, burst, hits ? 'aimed' : 'strayed');
  catchAll(turn, burst);
  rollAmmo(turn, fighter, slot, Number(naturalSix));
}

export function placeCharge(turn: Turn, { fighter, slot, at }: Burst) {
  const { world } = turn;
  const round = world.round + Number(armAt(world, fighter, slot).fuse);
  const place = (world.laterOrder ?? world.order).indexOf(fighter);
  reveal(turn, fighter);
  turn.emit({ type: 'chargePlaced', fighter, slot, at, round, turn: place });
  expend(turn, fighter, slot);
}

/** Sets off one charge that is due before this place in the order, and says whether there was one. */
export function chargeSystem(turn: Turn, place: number) {
  const { world } = turn;
  const charge = world.charges.findIndex((each) => each.round <= world.round && each.turn <= place);
  if (charge < 0) return false;
  const burst = world.charges[charge];
  turn.emit({ type: 'chargeSpent', charge });
  goOff(turn, burst, 'timed');
  catchAll(turn, burst);
  return true;
}

export function smokeSystem(turn: Turn) {
  const { world } = turn;
  for (const cloud of world.clouds) {
    const words = cloud.gas && `rolls for the ${turn.ruleset.traits[cloud.gas.trait].name.toLowerCase()}`;
    const threshold = cloud.gas ? GAS_LINGERS : SMOKE_LINGERS;
    if (!passesTest(turn, cloud.fighter, { purpose: 'smoke', dice: 1, threshold, words }))
      turn.emit({ type: 'smokeCleared', cloud: world.clouds.indexOf(cloud) });
  }
}
