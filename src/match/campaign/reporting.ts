// What a campaign needs to know of a finished battle, from its events alone.
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { createWorld, type FighterId, type World } from '../../battle/world';
import type { Report } from '../../campaign/fights/report';
import { armsOf } from '../../content/arms';
import { InputError } from '../../content/inputError';
import { nameKey } from '../../content/names';
import { deedsOf } from '../../present/debrief/deeds';
import { reasonOf } from '../../present/result';
import { spareKey } from '../../rules/attack/planAmmo';

const WORTHY_WS = 4;
const ONE_FIGHT = ['screamers', 'stummers'];

/** The fittings whose loads were fired. A second `barrel` has one shot, and no ammunition of its own. */
function loadsFiredBy(world: World, id: FighterId, events: readonly BattleEvent[]) {
  const fighter = world.fighter[id];
  const fired = new Set(
    events.flatMap((event) =>
      (event.type === 'shot' || event.type === 'shotAt') && event.fighter === id ? event.slot : [],
    ),
  );
  return armsOf(fighter).flatMap(({ host, name, ammo, uses }, slot) => {
    const load = fighter.weapons[host].fittings.find((fitting) => nameKey(name).endsWith(nameKey(fitting.name)));
    return slot !== host && load && fired.has(slot) ? { id: load.id, barrel: uses === 1 && ammo === null } : [];
  });
}

/** Each grenade thrown, each bought load that was fired, each spare, and each weapon that was wrecked. */
function usedBy(world: World, id: FighterId, events: readonly BattleEvent[]) {
  const fighter = world.fighter[id];
  const { used, lost } = world.arms[id];
  const loads = loadsFiredBy(world, id, events).flatMap((load) => (load.barrel ? [] : load.id));
  const spares = fighter.weapons.flatMap((_, slot) =>
    world.body[id].spent.flatMap((key) => (key === spareKey(slot) ? 'extra-ammo' : [])),
  );
  const thrown = used.flatMap((slot) => (fighter.weapons[slot]?.kind === 'explosive' ? fighter.weapons[slot].id : []));
  // A broken gun is mended afterwards.
  const wrecked = lost.flatMap(({ how, slot }) =>
    how === 'exploded' || (how === 'broken' && armsOf(fighter)[slot].kind === 'melee') ? armsOf(fighter)[slot].id : [],
  );
  const laid = world.alarm === null ? [] : ONE_FIGHT.filter((item) => fighter.traits.includes(item));
  return [...thrown, ...loads, ...spares, ...wrecked, ...laid];
}

const firedBy = (world: World, id: FighterId, events: readonly BattleEvent[]) =>
  events.flatMap((event) => {
    if (event.type !== 'expended' || event.fighter !== id) return [];
    const gun = world.fighter[id].weapons.at(event.slot);
    return gun?.clip ? { id: gun.id, rounds: event.rounds ?? 1 } : [];
  });

export function reportOf(setup: Setup, events: readonly BattleEvent[]): Report {
  const { deeds, world } = deedsOf(createWorld(setup), events);
  if (!world.result) throw new InputError('That battle is not over.');
  const { winner, goal, reason } = world.result;
  const felled = new Set(deeds.flatMap(({ takeDowns }) => takeDowns.map(({ fighter }) => fighter)));
  const foughtAlone = (victim: FighterId) =>
    new Set(
      events.flatMap((event) =>
        event.type !== 'fought'
          ? []
          : event.target === victim
            ? event.fighter
            : event.fighter === victim
              ? event.target
              : [],
      ),
    ).size === 1;
  const fighters = world.fighter.map((fighter, id) => {
    const { state, marks, spent } = world.body[id];
    const { downfalls, takeDowns, wounds, feats } = deeds[id];
    // One who bleeds out on the recovery roll is the work of whoever put it Down.
    const blow = downfalls.findLast(({ by }) => by !== undefined && by !== id);
    const arm =
      blow?.by === undefined ? undefined : armsOf(world.fighter[blow.by]).find(({ name }) => name === blow.weapon);
    return {
      side: world.side[id],
      name: fighter.name,
      vehicle: fighter.nature?.moves === 'drives',
      state: world.removed.includes(id) ? ('fled' as const) : state,
      felled: felled.has(id) || downfalls.some(({ how }) => how !== 'panic'),
      by: blow?.by ?? null,
      subdued:
        (state === 'out' && Boolean(arm?.traits.includes('shock'))) ||
        (state === 'standing' && marks.includes('webbed')),
      marks,
      spent,
      plague: marks.includes('plague-turned')
        ? ('turned' as const)
        : marks.includes('plague-sick')
          ? ('sick' as const)
          : null,
      wounds,
      duels: takeDowns.filter(
        ({ how, fighter: victim }) =>
          how === 'fight' && world.fighter[victim].stats.ws >= WORTHY_WS && foughtAlone(victim),
      ).length,
      openedCage: feats.includes('freed'),
      used: usedBy(world, id, events),
      emptied: loadsFiredBy(world, id, events).flatMap((load) => (load.barrel ? load.id : [])),
      fired: firedBy(world, id, events),
      dropped: world.arms[id].lost.flatMap(({ how, slot, to }) =>
        how === 'dropped' ? { id: armsOf(fighter)[slot].id, to } : [],
      ),
    };
  });
  return {
    winner: winner !== null && winner < 2 ? winner : null,
    ...(reason === 'goal' && { goal }),
    reason: reasonOf(world, world.result, events),
    rounds: world.round,
    fighters,
  };
}
