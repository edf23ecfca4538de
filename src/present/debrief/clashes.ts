// Every attack of a battle, with the odds that it had and what came of it.

import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent, EventOf } from '../../battle/events';
import { exposuresTo } from '../../battle/queries/exposures';
import { isStanding, teamOf } from '../../battle/queries/fighters';
import { fightBetween } from '../../battle/queries/fights';
import { armAt } from '../../battle/queries/guns';
import { shotAt, shotSituation } from '../../battle/queries/shots';
import { lineBetween } from '../../battle/queries/sight';
import { cloneWorld, type FighterId, type Table } from '../../battle/world';
import type { Cover } from '../../board/tiles';
import { attackOdds, expected } from '../../rules/attack/attackOdds';
import { ATTACKER, opponentOf, type Role, TARGET } from '../../rules/sequence/sequence';
import { isLunge } from '../log/natural';

/** One fighter's part in an attack. A fight has two, since either may fall. */
export interface Clash {
  by: FighterId;
  against: FighterId;
  /** `repulse` is a defender's part in a charge, by overwatch or by hand, and `defence` its part in a later fight. */
  kind: 'shot' | 'template' | 'watch' | 'charge' | 'fight' | 'repulse' | 'defence';
  /** It shares one attack with an earlier clash. */
  shared?: boolean;
  /** Set for a shot or a watch. */
  cover?: Cover;
  /** The chance of taking a standing enemy off its feet, and whether it did. */
  chance: number;
  felled: boolean;
  /** It had the higher score in a fight. */
  won: boolean;
}

function clashesIn(table: Table, event: EventOf<'shot' | 'fought'>, firedOverwatch: boolean, afraid: boolean): Clash[] {
  const { world } = table;
  const { fighter, target } = event;
  // A battle that was edited, or fought under other rules, may hold a shot that these would not allow.
  if (event.type === 'shot' && event.reaction !== 'charge' && !lineBetween(table, fighter, target)) return [];
  const attack =
    event.type === 'shot'
      ? shotAt(table, fighter, target, {
          ...shotSituation(table, fighter, target, event, event.reaction ?? undefined),
          share: event.share,
        })
      : fightBetween(table, fighter, target, {
          charging: event.charging,
          tactic: event.tactic,
          firedOverwatch,
          afraid,
        });
  const part = (role: Role, kind: Clash['kind'], cover?: Cover): Clash => {
    const [by, against] = role === ATTACKER ? [fighter, target] : [target, fighter];
    const falls = expected(attackOdds(attack).endings, ({ bodies }) => bodies[opponentOf(role)].state !== 'standing');
    return { by, against, kind, cover, chance: isStanding(world, against) ? falls : 0, felled: false, won: false };
  };
  if (event.type === 'fought')
    return event.charging
      ? [part(ATTACKER, 'charge'), part(TARGET, 'repulse')]
      : [part(ATTACKER, 'fight'), part(TARGET, 'defence')];
  if (isLunge(armAt(world, fighter, event.slot))) return [part(ATTACKER, 'fight')];
  return [
    event.reaction === 'charge' ? part(ATTACKER, 'repulse') : part(ATTACKER, event.reaction ?? 'shot', event.cover),
  ];
}

/** One for each enemy that a template could have caught. */
function clashesUnder(table: Table, event: EventOf<'shotAt'>): Clash[] {
  const { world } = table;
  const by = event.fighter;
  if (!armAt(world, by, event.slot).template) return [];
  return exposuresTo(table, event)
    .filter(({ id }) => isStanding(world, id) && teamOf(world, id) !== teamOf(world, by))
    .map(({ id, endings }, place) => {
      const chance = expected(endings, ({ bodies }) => bodies[TARGET].state !== 'standing');
      return { by, against: id, kind: 'template', shared: place > 0, chance, felled: false, won: false };
    });
}

/** `start` is the table before the events. */
export function clashesOf(start: Table, events: readonly BattleEvent[]): Clash[] {
  const table = { ...start, world: cloneWorld(start.world) };
  const clashes: Clash[] = [];
  let latest: Clash[] = [];
  let afraid = false;
  let inBurst = false;
  for (const event of events) {
    if (event.type === 'rolled' && event.purpose === 'fear') afraid = event.verdict === 'fail';
    if (event.type === 'activated') afraid = inBurst = false;
    // The odds of a first pistol already include the second.
    const second = event.type === 'shot' && event.mode === 'paired' && latest[0]?.by === event.fighter;
    if ((event.type === 'shot' && !second) || event.type === 'fought' || event.type === 'shotAt') {
      latest =
        event.type === 'shotAt'
          ? clashesUnder(table, event)
          : clashesIn(table, event, latest[0]?.kind === 'repulse', afraid);
      if (event.type === 'shot' && event.share && latest.length) {
        latest[0].shared = inBurst;
        inBurst = true;
      }
      clashes.push(...latest);
    }
    if (
      event.type === 'activated' ||
      event.type === 'roundEnded' ||
      event.type === 'chargeSpent' ||
      event.type === 'deedBegan' ||
      event.type === 'abilityUsed' ||
      (event.type === 'fell' && event.cost)
    )
      latest = [];
    for (const clash of latest) {
      if (event.type === 'rolled' && event.verdict === 'win') clash.won = event.fighter === clash.by;
      if (event.type === 'bodyChanged' && event.fighter === clash.against && isStanding(table.world, clash.against))
        clash.felled ||= event.body.state !== 'standing';
    }
    applyEvent(table.world, event);
  }
  return clashes;
}
