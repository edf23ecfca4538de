import { armOf, isNatural } from '../../content/arms';
import { ATTACKER, opponentOf, type Pair, type Role, TARGET, withRole } from '../sequence/sequence';
import type { Attack } from '../steps/attack';
import type { Flurry } from '../steps/flurry';
import { attackOdds, fatesOf } from './attackOdds';
import {
  armedFor,
  dearestFirst,
  draftFight,
  type Footing,
  heldWhenCharged,
  meleeSlots,
  slotsAcross,
  tacticsOf,
} from './draftFight';
import type { FightDraft, StrikeDraft, Twist } from './drafts';
import { type AttackContext, type Combatant, statsOf, stepsFor } from './hooks';
import { partyOf } from './planAmmo';
import { plunge } from './planFall';
import { planPool } from './planPool';
import { draftStrike, plainStrike, planStrike } from './planStrike';

const both = <T>(make: (role: Role) => T): Pair<T> => [make(ATTACKER), make(TARGET)];

/** The one who is attacked is never asked, and takes whichever tactic has the best odds. */
export function planFight(
  context: AttackContext,
  [declarer, waiting]: Pair<Combatant>,
  footings: Pair<Footing>,
): Attack {
  const attacker = armedFor(context, declarer, footings[ATTACKER].tactic);
  const target = footings[ATTACKER].charging ? { ...waiting, held: heldWhenCharged(context, waiting) } : waiting;
  const plans = [undefined, ...tacticsOf(context, target, false)].map((tactic) =>
    withGambits(
      context,
      [attacker, target],
      tactic ? withRole(footings, TARGET, { ...footings[TARGET], tactic }) : footings,
    ),
  );
  return plans.reduce((best, plan) => (attackersEdge(plan) < attackersEdge(best) ? plan : best));
}

function attackersEdge(attack: Attack) {
  const [own, rival] = both((role) => fatesOf(attackOdds(attack).endings, role, attack.parties[role].body).unhurt);
  return own - rival;
}

type Turned = Twist & { by: Role };
type Pending = FightDraft['gambits'][number] & { by: Role };

function withGambits(
  context: AttackContext,
  fighters: Pair<Combatant>,
  footings: Pair<Footing>,
  twists: readonly Turned[] = [],
  left?: readonly Pending[],
): Attack {
  const drafts = both((role) => draftFight(context, fighters[role], footings[role], role === ATTACKER));
  const gambitsOf = (by: Role) => drafts[by].gambits.map((gambit) => ({ by, ...gambit }));
  const [next, ...rest] = left ?? gambitsOf(ATTACKER).concat(gambitsOf(TARGET));
  if (!next) return plainFight(context, fighters, footings, drafts, twists);
  const { by, cause, threshold, dice, pass, fail } = next;
  const rival = fighters[opponentOf(by)];
  const [drops] = pass.rivalDrops
    ? dearestFirst(rival, rival.held).filter((slot) => !isNatural(armOf(rival.kit, slot)))
    : [];
  const failed = withGambits(context, fighters, footings, [...twists, { by, ...fail }], rest);
  if (pass.rivalDrops && drops === undefined) return failed;
  const after = withRole(fighters, opponentOf(by), { ...rival, held: rival.held.filter((slot) => slot !== drops) });
  const passed = withGambits(context, after, footings, [...twists, { by, ...pass }], rest);
  const gambit = { by, cause, threshold, dice, drops, pass: passed, fail: failed };
  return { ...failed, steps: stepsFor(context, fighters).gambit, gambit };
}

function plainFight(
  context: AttackContext,
  fighters: Pair<Combatant>,
  footings: Pair<Footing>,
  drafts: Pair<FightDraft>,
  twists: readonly Turned[],
): Attack {
  for (const { by, rivalScore } of twists) if (rivalScore) drafts[opponentOf(by)].score.push(rivalScore);
  const steps = stepsFor(context, fighters);
  const stats = both((role) => statsOf(context, fighters[role]));
  const { gap } = footings[ATTACKER];
  const reaching = both((role) => slotsAcross(context, fighters[role], gap));
  const outreached = both((role) => Boolean(gap) && !reaching[role].length);
  const slots = both((role) => (outreached[role] ? meleeSlots(fighters[role]) : reaching[role]));
  /** Undefined is for bare hands. */
  const strikers = both((role) =>
    slots[role].length && !drafts[role].fists ? slots[role] : [...slots[role], undefined],
  );

  const flurries = both((role): Flurry => {
    const { hurl, bonusHit } = drafts[role];
    const harmless = drafts[role].harmless || outreached[role];
    const rival = opponentOf(role);
    const plan = (draft: StrikeDraft) =>
      planStrike(context, steps, harmless ? { ...draft, woundRolls: 0 } : draft, fighters[rival], rival);
    const bare = ({ cause, strength }: NonNullable<typeof hurl>) => plan(plainStrike('melee', cause, strength));
    if (hurl) return { steps: steps.flurry, strikes: [bare(hurl)], bonus: undefined, finishes: false };
    const strikeWith = (slot?: number) => plan(draftStrike(context, 'melee', fighters[role], slot));
    return {
      steps: steps.flurry,
      strikes: strikers[role].map(strikeWith),
      bonus: bonusHit && bare(bonusHit),
      finishes: !footings[role].engagedElsewhere,
    };
  });
  const brittle = both((role) => {
    const { sunder } = drafts[opponentOf(role)];
    if (!sunder) return;
    const arms = dearestFirst(fighters[role], slots[role]).map((slot) => armOf(fighters[role].kit, slot));
    const arm = arms.find((each) => !isNatural(each) && !each.tags.includes(sunder.proof));
    return arm && { slot: arm.host, threshold: sunder.threshold };
  });
  const pools = both((role) => ({
    steps: steps.pool,
    ...planPool(drafts, role, stats[role].ws),
    notesParries: Boolean(brittle[role]),
  }));
  const lead = stats[ATTACKER].i - stats[TARGET].i;
  const pistolOf = (role: Role) => slots[role].find((slot) => armOf(fighters[role].kit, slot).kind === 'pistol');
  const hurls = Boolean(drafts[ATTACKER].hurl);
  const { drop } = footings[TARGET];
  const limitOf = (role: Role) => (drafts[role].oneHit || (hurls && role === ATTACKER) ? 1 : undefined);
  let attack: Attack = {
    steps: steps.attack,
    parties: both((role) => partyOf(context, steps, fighters[role], role, pistolOf(role))),
    fight: {
      contest: {
        steps: steps.contest,
        pools,
        quicker: lead ? (lead > 0 ? ATTACKER : TARGET) : null,
        limits: both((role) => (outreached[role] ? 0 : limitOf(role))),
      },
      flurries,
      freeHits: twists.flatMap(({ by, takesHit, tramples }) => {
        if (!tramples) return takesHit ? flurries[opponentOf(by)].strikes[0] : [];
        const hooves = { ...plainStrike('melee', 'Trampling', stats[by].s), woundRolls: tramples, dodge: 'ram' };
        return planStrike(context, steps, hooves, fighters[opponentOf(by)], opponentOf(by));
      }),
      brittle,
      hurls,
    },
    ledge: hurls && drop ? plunge(context, steps, fighters[TARGET], drop, true) : undefined,
  };
  for (const role of [ATTACKER, TARGET] as const)
    for (const revise of drafts[role].revisions ?? []) {
      const [own, rival] = [fighters[role], fighters[opponentOf(role)]];
      const used = drafts[role].hurl ? [undefined] : strikers[role];
      const weapons = used.map((slot) => (slot === undefined ? undefined : armOf(own.kit, slot)));
      attack = revise(attack, { role, own, rival, weapons });
    }
  return attack;
}
