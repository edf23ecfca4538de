// A matchup in the engine's terms.
import type { Refusal } from '../../../battle/commands/command';
import { COVER_NAMES, type Cover } from '../../../board/tiles';
import type { Kit } from '../../../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../../../content/houseRules';
import { closeGrips, fightsOf, shotsOf, type Terms, type Trial, whyNotTry, withTactics } from '../../../present/trials';
import { whyNotFight } from '../../../present/whatIf';
import { crowding } from '../../../rules/attack/draftFight';
import { type Body, fleshWoundLimit, freshBody } from '../../../rules/body';
import { battleBooksIn, kitUnder } from '../../../ruleset/books/inForce';
import { RULESET } from '../../../ruleset/ruleset';
import { fighterOf } from '../../gangs/model/appraisal';
import { type Duellist, type Matchup, PLIGHTS } from './matchup';

/** From unhurt to the worst that a fighter can stand with. A flesh wound comes only at its last wound. */
export const harmsOf = ({ stats, nature }: Kit) => [
  ...Array.from({ length: stats.w }, (_, lost) => ({ wounds: stats.w - lost, fleshWounds: 0 })),
  ...Array.from({ length: nature?.frail ? 0 : fleshWoundLimit(stats) - 1 }, (_, before) => ({
    wounds: 1,
    fleshWounds: before + 1,
  })),
];

/** Only a bike speeds, a vehicle has no nerve or legs, and what is out at its last wound is never Down. */
export const plightsOf = ({ nature, traits }: Kit) =>
  PLIGHTS.filter((plight) => {
    if (plight === 'speeding') return traits.includes('bike');
    if (plight === 'down') return !nature?.frail;
    return nature?.moves !== 'drives' || (plight !== 'hiding' && plight !== 'sprinting');
  });

/** The last is always empty, as for one who is caught with a long gun in hand. */
export const gripsOf = (kit: Kit) => [...closeGrips(kit).filter(({ length }) => length), []];

export const placeIn = ({ length }: readonly unknown[], place: number) => Math.min(place, length - 1);
const nearest = <Item>(items: readonly Item[], place: number) => items[placeIn(items, place)];

function bodyOf(kit: Kit, { harm, plight }: Duellist): Body {
  const body = { ...freshBody(kit.stats), ...nearest(harmsOf(kit), harm) };
  if (plight === 'down') return { ...body, state: 'down', wounds: 0 };
  return plight in RULESET.traits ? { ...body, marks: [plight] } : body;
}

function termsOf({ target, situation, books }: Matchup, kit: Kit) {
  const { range, cover, pace, night, smoke, higher, onAttacker, onTarget, gentlerHighImpact } = situation;
  const { charging, obstacle, firedOverwatch, afraid } = situation;
  const drop = situation.drop || undefined;
  const common = {
    context: { conditions: night ? ['night'] : [], houseRules: { ...SKIRMISH_HOUSE_RULES, gentlerHighImpact } },
    books: battleBooksIn(books),
    defender: {
      body: bodyOf(kit, target),
      held: nearest(gripsOf(kit), target.grip),
      jammed: [],
      expendable: situation.extra || Boolean(kit.nature?.frail),
    },
    cover: 0,
  } as const;
  if (range === 'melee') {
    const charged = charging && { firedOverwatch, afraid };
    const footings = [
      { ...crowding(onAttacker, onTarget), highGround: higher === 'attacker', obstacle },
      { ...crowding(onTarget, onAttacker), highGround: higher === 'target', drop, ...charged },
    ] as const;
    return { ...common, range, moved: charging, footings } satisfies Terms;
  }
  // A charger is shot at point-blank, wherever it set out from.
  if (pace === 'overwatch')
    return { ...common, range: 'short', moved: false, reaction: 'charge', drop } satisfies Terms;
  return {
    ...common,
    range,
    cover: COVER_NAMES.indexOf(cover) as Cover,
    moved: pace === 'walked' || pace === 'ran',
    ran: pace === 'ran',
    reaction: pace === 'watch' ? 'watch' : undefined,
    hiding: target.plight === 'hiding',
    smoke,
    drop,
  } satisfies Terms;
}

export interface Way extends Trial {
  key: string;
  refusal: Refusal;
}

const keyOf = ({ attacker, shot, tactic }: Trial) =>
  shot ? `${shot.slot} ${shot.mode}` : `${attacker.held} ${tactic ?? 'fight'}`;

const byWeapon = (a: Trial, b: Trial) => a.attacker.held[0] - b.attacker.held[0];

export function planOf(matchup: Matchup) {
  const { attacker, target, situation, books } = matchup;
  const [own, rival] = [attacker, target].map(({ fighter }) => kitUnder(fighterOf(fighter), books));
  const terms: Terms = termsOf(matchup, rival);
  const melee = terms.range === 'melee';
  const modifier = { on: melee ? 'score' : 'hit', label: "GM's modifier", value: situation.modifier } as const;
  const kit = modifier.value ? { ...own, modifiers: [modifier] } : own;
  const barred =
    (attacker.plight === 'hiding' && 'A fighter who is broken cannot attack.') ||
    (melee && whyNotFight(own, rival)) ||
    (melee && target.plight === 'down' && 'A fighter who is Down is finished off, with no roll.');
  const ways = (melee ? fightsOf(kit).flatMap((fight) => withTactics(fight, books)) : shotsOf(kit).sort(byWeapon))
    .map((trial) => ({ ...trial, attacker: { ...trial.attacker, body: bodyOf(own, attacker) } }))
    .map((trial): Way => ({ ...trial, key: keyOf(trial), refusal: barred || whyNotTry(trial, terms) }));
  const open = ways.filter(({ refusal }) => !refusal);
  const chosen: Way | undefined = ways.find(({ key }) => key === matchup.way) ?? open[0] ?? ways[0];
  return {
    terms,
    target: rival,
    ways,
    chosen,
    /** In the order that their odds are wanted. */
    trials: open.toSorted((a, b) => Number(b === chosen) - Number(a === chosen)),
  };
}
export type Plan = ReturnType<typeof planOf>;
