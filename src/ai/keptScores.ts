// Planning an attack costs far more than looking its score up, and the same few match-ups come round again and again.
// So scores are kept by everything that a plan is made from: the terms, each fighter's kit, body and arms, and a detail.
import type { Arms, FighterId, World } from '../battle/world';
import type { Fighter } from '../content/gang';
import type { Body } from '../rules/body';
import { StateMap } from '../rules/sequence/StateMap';

/** A fighter in one condition, with its scores against each other one. */
interface Guise {
  scores: Map<Guise, StateMap<unknown, number>>;
}

const MAX_KEPT = 200_000;

class Ledger {
  count = 0;
  private readonly guises = new WeakMap<Fighter, StateMap<[Body, Arms], Guise>>();

  guiseOf({ fighter, body, arms }: World, id: FighterId): Guise {
    const guises = this.guises.get(fighter[id]) ?? new StateMap();
    this.guises.set(fighter[id], guises);
    return guises.obtain([body[id], arms[id]], () => ({ scores: new Map() }));
  }
}

const ledgers = new WeakMap<World['terms'], Ledger>();

/** `detail` is plain data that says which attack it is. */
export function keptScore(
  world: World,
  attacker: FighterId,
  target: FighterId,
  detail: readonly unknown[],
  work: () => number,
) {
  const known = ledgers.get(world.terms);
  const ledger = known && known.count < MAX_KEPT ? known : new Ledger();
  if (ledger !== known) ledgers.set(world.terms, ledger);
  const { scores } = ledger.guiseOf(world, attacker);
  const rival = ledger.guiseOf(world, target);
  const byDetail = scores.get(rival) ?? new StateMap();
  scores.set(rival, byDetail);
  return byDetail.obtain(detail, () => {
    ledger.count++;
    return work();
  });
}
