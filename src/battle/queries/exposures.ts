// What one template may do to each fighter, over every place where it may go off.
import { type Cell, distance, NOWHERE } from '../../board/terrain';
import { attackOdds, type Ending, expected, scaled, unchanged } from '../../rules/attack/attackOdds';
import { planAmmo } from '../../rules/attack/planAmmo';
import { type Body, marked } from '../../rules/body';
import { sum } from '../../rules/dice';
import { foldSequence } from '../../rules/sequence/foldSequence';
import { TARGET } from '../../rules/sequence/sequence';
import { AIM_START, type Aim } from '../../rules/steps/aim';
import type { Attack } from '../../rules/steps/attack';
import { outcomeIn } from '../../rules/steps/hazard';
import { takesHold } from '../../rules/steps/suppression';
import type { FighterId, Table } from '../world';
import {
  type Burst,
  backfireOf,
  catchOf,
  landingsOf,
  lobOf,
  originOf,
  screenOf,
  templateOf,
  victimsOf,
} from './bursts';
import { combatantOf, contextOf } from './fighters';
import { scareOf } from './scares';
import { depthOf, dropBehind } from './shots';
import { strayingOf } from './straying';
import { supposing } from './supposing';

export interface Exposure {
  id: FighterId;
  /** The chance of being under it, or of being touched by it in any other way. */
  caught: number;
  /** With this fighter as the target. They include its not being caught at all. */
  endings: Ending[];
}

/** What something does to one fighter. Those of one kind come to the same. */
interface Touch {
  id: FighterId;
  kind: string;
  /** On a table where that fighter may already have been hurt. */
  endings(on: Table): readonly Ending[];
}

type Scare = ReturnType<typeof scareOf>;

/** An accident has already hit the weapon's user. */
function touchesOf(table: Table, landed: Burst, scare: Scare, only?: FighterId, accident = false): Touch[] {
  const { world } = table;
  const { fighter, at } = landed;
  const victims = victimsOf(world, landed);
  const isAsked = (id: FighterId) => (only ?? id) === id;
  const hits = victims.flatMap((id, place): Touch | [] => {
    if (!isAsked(id) || (accident && id === fighter)) return [];
    const nearest = !place && templateOf(world, landed)?.shape === 'cone';
    return {
      id,
      kind: `${depthOf(dropBehind(world, originOf(world, landed), id))} ${screenOf(world, landed, id)} ${accident} ${nearest}`,
      endings: (on) => attackOdds(catchOf(on, landed, id, { nearest, accident }).attack).endings,
    };
  });
  if (!scare) return hits;
  const ducking = (body: Body) => (takesHold(scare, body) ? marked(body, scare.mark) : body);
  const scares = scare
    .around(at, victims)
    .filter(isAsked)
    .map(
      (id): Touch => ({
        id,
        kind: 'scared',
        endings: ({ world: { body } }) => [unchanged([body[fighter], ducking(body[id])], 1)],
      }),
    );
  return [...hits, ...scares];
}

/** Whom a weapon's hazard touches, each with its chance if that is risked once: its user, and those near if it bursts. */
function mishapsOf(table: Table, burst: Burst, scare: Scare, plan: (on: Table) => Attack) {
  const { fighter } = burst;
  const attack = plan(table);
  if (!attack.hazard) return [];
  const { burstsOn } = attack.hazard;
  const bursts = burstsOn ? expected(attackOdds(attack, 1).endings, ({ due }) => outcomeIn(due) === burstsOn) : 0;
  const onUser: Touch = {
    id: fighter,
    kind: 'mishap',
    endings: (on) =>
      attackOdds(plan(on), 1).endings.map(({ end: { bodies }, chance }) => unchanged([bodies[0], bodies[0]], chance)),
  };
  const near = bursts ? touchesOf(table, { ...burst, at: table.world.position[fighter] }, scare, undefined, true) : [];
  return [{ touch: onUser, chance: 1 }, ...near.map((touch) => ({ touch, chance: bursts }))];
}

const inTurn = (first: Touch, second: Touch): Touch => ({
  id: first.id,
  kind: `${first.kind}, then ${second.kind}`,
  endings: (on) =>
    first.endings(on).flatMap((ending) => {
      const body = ending.end.bodies[TARGET];
      return body.state === 'out' ? ending : scaled(second.endings(supposing(on, first.id, { body })), ending.chance);
    }),
});

/** Each spot with the chance that it lands there after a natural 6, which may yet miss if it needs 7 or more. */
function landingsOnSix(table: Table, burst: Burst, aim: Aim): (readonly [Cell, number])[] {
  const { endings } = foldSequence(aim, AIM_START);
  const [hit, miss] = [true, false].map((hits) =>
    sum(endings.map(({ end, chance }) => (end.naturalSix && Boolean(end.hits) === hits ? chance : 0))),
  );
  return [[burst.at, hit], ...(miss ? strayingOf(table, burst).landings(table, burst, miss, false) : [])];
}

/** Every way in which it may touch anyone, or only one fighter, with its chance. */
export function touchesBy(table: Table, burst: Burst, only?: FighterId) {
  const { world } = table;
  const { fighter, slot } = burst;
  const cases = new Map<string, Touch & { chance: number }>();
  const add = (touch: Touch, chance: number) => {
    const key = `${touch.id} ${touch.kind}`;
    if ((only ?? touch.id) === touch.id) cases.set(key, { ...touch, chance: chance + (cases.get(key)?.chance ?? 0) });
  };
  const scare = scareOf(table, burst);
  const reach = Number(templateOf(world, burst)?.size) + (scare?.margin ?? 0);
  const cells = (only === undefined ? world.position : [world.position[only]]).filter((cell) => cell !== NOWHERE);
  // Most of a wild miss's landings are far from everyone.
  for (const [at, chance] of landingsOf(table, burst))
    if (at === burst.at || cells.some((cell) => distance(world.terrain, at, cell) <= reach))
      for (const touch of touchesOf(table, { ...burst, at }, scare, only)) add(touch, chance);
  const backfire = backfireOf(table, burst);
  for (const { touch, chance } of backfire ? mishapsOf(table, burst, scare, () => backfire.attack) : [])
    add({ ...touch, kind: `backfire ${touch.kind}` }, chance * Number(backfire?.chance));
  const aim = world.terms.rules ? lobOf(table, burst) : undefined;
  const firing = (on: Table) => planAmmo(contextOf(on), combatantOf(on.world, fighter), slot);
  const mishaps = aim ? mishapsOf(table, burst, scare, firing) : [];
  // A natural 6 risks the weapon after the shot has landed, so one fighter may be caught by both.
  for (const [at, six] of aim && mishaps.length ? landingsOnSix(table, burst, aim) : []) {
    const touches = touchesOf(table, { ...burst, at }, scare);
    const own = touches.find(({ id }) => id === fighter);
    const survives = own ? expected(own.endings(table), ({ bodies }) => bodies[TARGET].state !== 'out') : 1;
    for (const { touch, chance } of mishaps) {
      const first = touches.find(({ id }) => id === touch.id);
      const risked = six * chance * (touch.id === fighter ? 1 : survives);
      if (first) add(first, -risked);
      add(first ? inTurn(first, touch) : touch, risked);
    }
  }
  return [...cases.values()];
}

/** For everyone whom it could catch, or only for one fighter. */
export function exposuresTo(table: Table, burst: Burst, only?: FighterId): Exposure[] {
  const { world } = table;
  const exposures = new Map<FighterId, Exposure>();
  for (const { id, chance, endings } of touchesBy(table, burst, only)) {
    const exposure = exposures.get(id) ?? { id, caught: 0, endings: [] };
    exposure.caught += chance;
    exposure.endings.push(...scaled(endings(table), chance));
    exposures.set(id, exposure);
  }
  for (const { id, caught, endings } of exposures.values())
    endings.push(unchanged([world.body[burst.fighter], world.body[id]], Math.max(0, 1 - caught)));
  return [...exposures.values()];
}
