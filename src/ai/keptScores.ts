// Planning an attack costs far more than looking its score up, and the same few match-ups come round again and again.
// So scores are kept by everything that a plan is made from: the terms, each fighter's kit, body and arms, and a detail.
import type { Arms, FighterId, World } from '../battle/world';
import type { Fighter } from '../content/gang';
import type { Body } from '../rules/body';
import { StateMap } from '../rules/sequence/StateMap';

type Scores = StateMap<unknown, unknown>;

/** A fighter in one condition, with its scores against each other one. */
type Guise = Map<Guise, Scores>;

const MAX_KEPT = 600_000;

class Ledger {
  count = 0;
  private readonly guises = new WeakMap<Fighter, StateMap<unknown[], Guise>>();
  /** By id. A world's entries are replaced and never edited, so the same objects mean the same guise. */
  private readonly latest: { fighter: Fighter; body: Body; arms: Arms; guise: Guise }[] = [];

  guiseOf(world: World, id: FighterId): Guise {
    const fighter = world.fighter[id];
    const body = world.body[id];
    const arms = world.arms[id];
    const latest = this.latest[id];
    if (latest?.fighter === fighter && latest.body === body && latest.arms === arms) return latest.guise;
    const guises = this.guises.get(fighter) ?? new StateMap();
    this.guises.set(fighter, guises);
    // No plan reads how much has been used, which changes with every shot where rounds are counted.
    const guise = guises.obtain([body, arms.held, arms.jammed, arms.lost], () => new Map());
    this.latest[id] = { fighter, body, arms, guise };
    return guise;
  }
}

const ledgers = new WeakMap<World['terms'], Ledger>();

/** `detail` is plain data that says which attack it is. */
export function keptScore<Score>(
  world: World,
  attacker: FighterId,
  target: FighterId,
  detail: unknown,
  work: () => Score,
) {
  const known = ledgers.get(world.terms);
  const ledger = known && known.count < MAX_KEPT ? known : new Ledger();
  if (ledger !== known) ledgers.set(world.terms, ledger);
  const guise = ledger.guiseOf(world, attacker);
  const rival = ledger.guiseOf(world, target);
  let scores = guise.get(rival);
  if (!scores) {
    scores = new StateMap();
    guise.set(rival, scores);
  }
  return scores.obtain(detail, () => {
    ledger.count++;
    return work();
  }) as Score;
}
