import type { Route } from '../../board/paths';
import { draftFight, heldWhenCharged } from '../../rules/attack/draftFight';
import { plainStrike } from '../../rules/attack/planStrike';
import { planMishap } from '../../rules/attack/planVolley';
import { sameGrip } from '../grips';
import { overwatchChoices } from '../queries/charges';
import { combatantOf, contextOf, isOnBoard, isStanding } from '../queries/fighters';
import { fightBetween, type Onset, throwOf } from '../queries/fights';
import { fearTestOf } from '../queries/morale';
import { makeNoise } from '../stealth/alarm';
import { sneakOf } from '../stealth/sneakingUp';
import { passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';
import { endWatch } from './harm';
import { fallOver, resolve, suffer } from './resolve';
import { infect } from './sequels';
import { fire } from './shooting';
import { travel } from './travel';
import { spendWaiver } from './trials';

/** A fighter who fells the one who disarmed it takes its weapon back. */
function reclaim({ world, emit }: Turn, fighter: FighterId, rival: FighterId) {
  if (!isStanding(world, fighter) || isStanding(world, rival)) return;
  for (const { slot, how, to } of world.arms[fighter].lost)
    if (how === 'dropped' && to === rival) emit({ type: 'weaponRecovered', fighter, slot });
}

export function fight(turn: Turn, fighter: FighterId, target: FighterId, onset: Onset) {
  const { world, emit } = turn;
  const { charging = false, tactic } = onset;
  const context = contextOf(turn);
  endWatch(turn, target);
  const held = charging ? heldWhenCharged(context, combatantOf(world, target)) : world.arms[target].held;
  if (!sameGrip(held, world.arms[target].held)) emit({ type: 'armed', fighter: target, held });
  makeNoise(turn, fighter, 'A fight');
  const from = turn.events.length;
  emit({ type: 'fought', fighter, target, charging, tactic });
  let struck: FighterId | undefined;
  resolve(turn, fightBetween(turn, fighter, target, onset), [fighter, target], {
    onFall() {
      const { drop, into, path } = throwOf(world, fighter, target);
      if (path.length) emit({ type: 'moved', fighter: target, path, gait: 'hurled', cost: 0 });
      fallOver(turn, target, drop);
      struck = into;
    },
  });
  const hurl = struck !== undefined && draftFight(context, combatantOf(world, fighter), { tactic }, true).hurl;
  if (struck !== undefined && hurl)
    suffer(
      turn,
      struck,
      planMishap(context, combatantOf(world, struck), plainStrike('melee', hurl.cause, hurl.strength)),
      fighter,
    );
  infect(turn, fighter, target, from);
  infect(turn, target, fighter, from);
  reclaim(turn, fighter, target);
  reclaim(turn, target, fighter);
}

function faces(turn: Turn, fighter: FighterId, enemy: FighterId, enemyCharges: boolean) {
  const fear = fearTestOf(turn, fighter, enemy, enemyCharges);
  if (!fear) return true;
  const { threshold, cause, breaks, spends } = fear;
  const brave = passesTest(turn, fighter, { purpose: 'fear', dice: 2, threshold, cause });
  spendWaiver(turn, fighter, spends);
  if (!brave && breaks && enemyCharges)
    turn.emit({ type: 'nerveChanged', fighter, ...turn.world.nerve[fighter], broken: true });
  return brave;
}

export function makeCharge(turn: Turn, charger: FighterId, defender: FighterId, route: Route, tactic?: string) {
  const { world } = turn;
  const post = world.position[defender];
  const meet = () =>
    isStanding(world, charger) &&
    isStanding(world, defender) &&
    world.position[charger] === route.cell &&
    world.position[defender] === post;
  const sneak = sneakOf(turn, charger, defender);
  if (
    sneak &&
    passesTest(turn, charger, { purpose: 'trial', cause: 'Sneak Up', dice: 1, threshold: sneak.threshold })
  ) {
    if (!travel(turn, charger, route, 'charge', true) || !meet()) return;
    // A screamer on the way may have woken the victim.
    suffer(turn, defender, (sneakOf(turn, charger, defender) ?? sneak).attack, charger);
    if (isOnBoard(world, defender)) makeNoise(turn, charger, 'A cry');
    return;
  }
  makeNoise(turn, charger, 'A charge');
  if (!faces(turn, charger, defender, false) || !travel(turn, charger, route, 'charge') || !meet()) return;
  const afraid = !faces(turn, defender, charger, true);
  const choices = afraid ? [null] : overwatchChoices(turn, defender);
  const slot = choices.length > 1 ? turn.ask({ kind: 'overwatch', fighter: defender, charger, choices, tactic }) : null;
  if (slot !== null) fire(turn, defender, charger, { slot, mode: 'single' }, 'charge');
  if (meet()) fight(turn, charger, defender, { charging: true, tactic, afraid, firedOverwatch: slot !== null });
}
