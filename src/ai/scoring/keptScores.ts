// Planning an attack costs far more than looking its score up, and the same few match-ups come round again and again.
// So scores are kept by everything that a plan is made from: the terms, each fighter's kit, body and arms, and a detail.
import type { Arms, FighterId, World } from '../../battle/world';
import type { Fighter } from '../../content/gang';
import type { Body } from '../../rules/body';
import { StateMap } from '../../rules/sequence/StateMap';

/** The scores of one fighter in one condition against another. The commonest have places of their own. */
interface Matchup {
  brawl: number | undefined;
  /** By slot. */
  catches: number[];
  /** By the guns, by the stance, and then by the kind of line. */
  lines: Map<string, number[][]>;
  others: StateMap<unknown, unknown> | undefined;
}

/** A fighter in one condition, with its match-ups. */
type Guise = Map<Guise, Matchup>;
type Guises = StateMap<unknown[], Guise>;

const MAX_KEPT = 200_000;

class Ledger {
  count = 0;
  private readonly byFighter = new WeakMap<Fighter, Guises>();
  private readonly byKit = new Map<string, Guises>();
  /** By id. A world's entries are replaced and never edited, so the same objects mean the same guise. */
  private readonly latest: { fighter: Fighter; body: Body; arms: Arms; guise: Guise }[] = [];

  /** Fighters who differ only in name and looks share their scores. */
  private guisesOf(fighter: Fighter) {
    let guises = this.byFighter.get(fighter);
    if (!guises) {
      const kit = JSON.stringify({ ...fighter, name: null, look: null, notes: null });
      guises = this.byKit.get(kit) ?? new StateMap();
      this.byKit.set(kit, guises);
      this.byFighter.set(fighter, guises);
    }
    return guises;
  }

  guiseOf(world: World, id: FighterId): Guise {
    const fighter = world.fighter[id];
    const body = world.body[id];
    const arms = world.arms[id];
    const latest = this.latest[id];
    if (latest?.fighter === fighter && latest.body === body && latest.arms === arms) return latest.guise;
    // No plan reads how much has been used, which changes with every shot where rounds are counted.
    const guise = this.guisesOf(fighter).obtain([body, arms.held, arms.jammed, arms.lost], () => new Map());
    this.latest[id] = { fighter, body, arms, guise };
    return guise;
  }
}

const ledgers = new WeakMap<World['terms'], Ledger>();

export function matchupOf(world: World, attacker: FighterId, target: FighterId): Matchup {
  const known = ledgers.get(world.terms);
  const ledger = known && known.count < MAX_KEPT ? known : new Ledger();
  if (ledger !== known) ledgers.set(world.terms, ledger);
  const guise = ledger.guiseOf(world, attacker);
  const rival = ledger.guiseOf(world, target);
  let matchup = guise.get(rival);
  if (!matchup) {
    matchup = { brawl: undefined, catches: [], lines: new Map(), others: undefined };
    guise.set(rival, matchup);
    ledger.count++;
  }
  return matchup;
}

/** `detail` is plain data that says which attack it is. */
export function keptScore<Score>(
  world: World,
  attacker: FighterId,
  target: FighterId,
  detail: unknown,
  work: () => Score,
) {
  const matchup = matchupOf(world, attacker, target);
  matchup.others ??= new StateMap();
  return matchup.others.obtain(detail, work) as Score;
}
