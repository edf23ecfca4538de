// Every throw of the dice in a battle, with what it gave its roller and what it could be expected to give.
// Each is judged alone, by the number that its event says it needed, so a re-roll is simply one more throw.
import { applyEvent } from '../../../battle/applyEvent';
import type { BattleEvent, EventOf } from '../../../battle/events';
import { teamOf } from '../../../battle/queries/fighters';
import { TREATED_ON } from '../../../battle/queries/recoveries';
import { cloneWorld, type FighterId, type World } from '../../../battle/world';
import { RECOVERS_ON } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { nerveVerdict } from '../../../rules/morale';
import type { Purpose, Threshold } from '../../../rules/roll';
import { HOPELESS, secondDieNeed } from '../../../rules/steps/aim';
import { meets } from '../../../rules/tests';
import { throwsOf } from '../../../rules/throws';

type Rolled = EventOf<'rolled'>;

/** `unit` is what is counted. Pips are added up, and anything else passes or fails. */
export const KINDS = {
  hit: { name: 'To hit', unit: 'hit' },
  wound: { name: 'To wound', unit: 'wounded' },
  save: { name: 'Saves', unit: 'saved' },
  injury: { name: 'Injury rolls', unit: 'not put out' },
  melee: { name: 'Melee dice', unit: 'pips' },
  parry: { name: 'Parries', unit: 'worked' },
  amount: { name: 'Shots, damage', unit: 'pips' },
  ammo: { name: 'Ammo', unit: 'passed' },
  recovery: { name: 'Recovery', unit: 'got up' },
  nerve: { name: 'Nerve', unit: 'passed' },
  bottle: { name: 'Bottle tests', unit: 'passed' },
  test: { name: 'Other tests', unit: 'passed' },
  initiative: { name: 'Initiative', unit: 'pips' },
} as const;
export type Kind = keyof typeof KINDS;

/** Null where no result is plainly better than another. */
const KIND_OF: Record<Purpose, Kind | null> = {
  initiative: 'initiative',
  tieBreak: null,
  shots: 'amount',
  hits: 'amount',
  scatter: null,
  hit: 'hit',
  avoid: 'save',
  woundRolls: 'amount',
  wound: 'wound',
  save: 'save',
  ward: 'save',
  damage: 'amount',
  shrug: 'save',
  injury: 'injury',
  ammo: 'ammo',
  mend: 'ammo',
  cookOff: 'test',
  resist: 'test',
  gambit: 'test',
  attackDice: 'melee',
  rerollDice: 'melee',
  parry: 'parry',
  fumble: null,
  score: null,
  clash: null,
  finish: null,
  footing: 'test',
  pit: null,
  recovery: 'recovery',
  disengage: 'test',
  withdraw: 'test',
  nerve: 'nerve',
  bottle: 'bottle',
  fear: 'nerve',
  smoke: null,
  trial: 'test',
  table: null,
  treatment: 'recovery',
  test: 'test',
  chart: null,
  deed: 'test',
  spot: 'test',
  screen: null,
  wreckage: 'test',
  hazard: null,
};

/** Against a wound pool these have no number to beat. */
const ON_A_POOL: Partial<Record<Purpose, Kind | null>> = { wound: 'amount', injury: null };

interface Worth {
  kind: Kind;
  /** 1 or 0 and the chance of a 1, or else pips and their average. More is better for the roller. */
  rolled: number;
  expected: number;
}

export interface Cast extends Worth {
  /** One, or two for a shot that needed a second die. */
  rolls: Rolled[];
  fighter: FighterId;
  source: Rolled['source'];
  round: number;
  moment: number;
  /** The event that began the attack, activation or end of round that it was part of. */
  occasion: BattleEvent | undefined;
}

const chanceThat = ({ faces, sides }: Rolled, passes: (faces: readonly number[]) => boolean) =>
  sum(throwsOf(faces.length, sides).map((each) => (passes(each.faces) ? each.chance : 0)));

const chanceToHit = ({ need }: Threshold) =>
  need >= HOPELESS ? 0 : need > 6 ? (7 - secondDieNeed(need)) / 36 : Math.min(1, (7 - need) / 6);

/** `backfires` is for a roll to harm the roller or a friend. */
function worthOf(kind: Kind, roll: Rolled, backfires: boolean): Worth {
  const { purpose, faces, sides, verdict, total = 0 } = roll;
  const threshold = roll.threshold as Threshold;
  const under = (limit: number) => ({ kind, rolled: Number(faces[0] < limit), expected: (limit - 1) / sides });
  if (KINDS[kind].unit === 'pips') {
    const expected = (faces.length * (sides + 1)) / 2;
    return { kind, rolled: backfires ? 2 * expected - sum(faces) : sum(faces), expected };
  }
  if (kind === 'hit') return { kind, rolled: Number(verdict === 'hit'), expected: chanceToHit(threshold) };
  if (kind === 'injury') return under(Math.min(sides + 1, threshold.need));
  if (kind === 'parry') return under(total);
  if (kind === 'recovery') return under(1 + (purpose === 'treatment' ? TREATED_ON : RECOVERS_ON));
  const chance = chanceThat(roll, (thrown) =>
    purpose === 'nerve' ? nerveVerdict(threshold, thrown) === 'pass' : meets(threshold, thrown),
  );
  const passed = Number(verdict === 'pass');
  return backfires
    ? { kind: 'test', rolled: 1 - passed, expected: 1 - chance }
    : { kind, rolled: passed, expected: chance };
}

const WITHOUT_THRESHOLD: readonly Kind[] = ['parry', 'recovery'];
const MOST_THROWS = 100_000;

/** In an edited record, a test may have no number to beat, or more dice than can be counted through. */
const hasOdds = (kind: Kind, { faces, sides }: Rolled, first: Rolled) =>
  KINDS[kind].unit === 'pips' ||
  WITHOUT_THRESHOLD.includes(kind) ||
  (first.threshold && sides ** faces.length <= MOST_THROWS);

const HARMING: readonly Purpose[] = ['hits', 'woundRolls', 'wound', 'damage'];
const OCCASIONS: readonly BattleEvent['type'][] = [
  'activated',
  'roundEnded',
  'shot',
  'shotAt',
  'fought',
  'chargeSpent',
];

/** `start` is the world before the events. */
export function castsOf(start: World, events: readonly BattleEvent[]): Cast[] {
  const world = cloneWorld(start);
  const casts: Cast[] = [];
  let occasion: BattleEvent | undefined;
  /** The one fighter that harm is being rolled against. In a fight there is none, since each rolls against the other. */
  let victim: FighterId | undefined;
  let firstDie: Rolled | undefined;
  for (const [place, event] of events.entries()) {
    applyEvent(world, event);
    if (OCCASIONS.includes(event.type)) [occasion, victim] = [event, undefined];
    if (event.type === 'caught') victim = event.target;
    if (event.type === 'fell' || (event.type === 'weaponLost' && event.how === 'exploded')) victim = event.fighter;
    if (event.type !== 'rolled' || !event.faces.length) continue;
    const { fighter, purpose, verdict } = event;
    const kind = event.threshold || !(purpose in ON_A_POOL) ? KIND_OF[purpose] : ON_A_POOL[purpose];
    if (verdict === 'secondDie') firstDie = event;
    if (!kind || verdict === 'secondDie') continue;
    if (event.suffered) victim = fighter;
    const rolls = firstDie ? [firstDie, event] : [event];
    firstDie = undefined;
    if (!hasOdds(kind, event, rolls[0])) continue;
    const backfires =
      HARMING.includes(purpose) && victim !== undefined && teamOf(world, victim) === teamOf(world, fighter);
    casts.push({
      ...worthOf(kind, { ...event, threshold: rolls[0].threshold }, backfires),
      rolls,
      fighter,
      source: rolls.find(({ source }) => source !== 'seeded')?.source ?? 'seeded',
      round: world.round,
      moment: place + 1,
      occasion,
    });
  }
  return casts;
}
