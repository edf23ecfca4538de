// Every attack of a battle, with the odds that it had and what came of it.
import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent, EventOf } from '../../battle/events';
import { isStanding } from '../../battle/queries/fighters';
import { fightBetween } from '../../battle/queries/fights';
import { shotAt, shotSituation } from '../../battle/queries/shots';
import { cloneWorld, type FighterId, type Table } from '../../battle/world';
import type { Cover } from '../../board/tiles';
import { attackOdds, expected } from '../../rules/attack/attackOdds';
import { ATTACKER, opponentOf, type Role, TARGET } from '../../rules/sequence/sequence';

/** One fighter's part in an attack. A fight has two, since either may fall. */
export interface Clash {
  by: FighterId;
  against: FighterId;
  /** `repulse` is a defender's part in a charge, by overwatch or by hand, and `defence` its part in a later fight. */
  kind: 'shot' | 'watch' | 'charge' | 'fight' | 'repulse' | 'defence';
  /** Set for a shot or a watch. */
  cover?: Cover;
  /** The chance of taking a standing enemy off its feet, and whether it did. */
  chance: number;
  felled: boolean;
  /** It had the higher score in a fight. */
  won: boolean;
}

function clashesIn(table: Table, event: EventOf<'shot' | 'fought'>, firedOverwatch: boolean): Clash[] {
  const { world } = table;
  const { fighter, target } = event;
  const attack =
    event.type === 'shot'
      ? shotAt(table, fighter, target, shotSituation(world, fighter, target, event, event.reaction ?? undefined))
      : fightBetween(table, fighter, target, { charging: event.charging, firedOverwatch });
  const part = (role: Role, kind: Clash['kind'], cover?: Cover): Clash => {
    const [by, against] = role === ATTACKER ? [fighter, target] : [target, fighter];
    const falls = expected(attackOdds(attack).endings, ({ bodies }) => bodies[opponentOf(role)].state !== 'standing');
    return { by, against, kind, cover, chance: isStanding(world, against) ? falls : 0, felled: false, won: false };
  };
  if (event.type === 'fought')
    return event.charging
      ? [part(ATTACKER, 'charge'), part(TARGET, 'repulse')]
      : [part(ATTACKER, 'fight'), part(TARGET, 'defence')];
  return [
    event.reaction === 'charge' ? part(ATTACKER, 'repulse') : part(ATTACKER, event.reaction ?? 'shot', event.cover),
  ];
}

/** `start` is the table before the events. */
export function clashesOf(start: Table, events: readonly BattleEvent[]): Clash[] {
  const table = { ...start, world: cloneWorld(start.world) };
  const clashes: Clash[] = [];
  let latest: Clash[] = [];
  for (const event of events) {
    if (event.type === 'shot' || event.type === 'fought') {
      latest = clashesIn(table, event, latest[0]?.kind === 'repulse');
      clashes.push(...latest);
    }
    if (event.type === 'activated' || event.type === 'roundEnded' || (event.type === 'fell' && event.cost)) latest = [];
    for (const clash of latest) {
      if (event.type === 'rolled' && event.verdict === 'win') clash.won = event.fighter === clash.by;
      if (event.type === 'bodyChanged' && event.fighter === clash.against && isStanding(table.world, clash.against))
        clash.felled ||= event.body.state !== 'standing';
    }
    applyEvent(table.world, event);
  }
  return clashes;
}
