// Reads a case, as `ulysses odds` takes it: two sheets and an attack.
import { SHORT_RANGE } from '../board/cover';
import { COVER_NAMES, type Cover } from '../board/tiles';
import { armsOf, isNatural } from '../content/arms';
import { sheetSchema } from '../content/gang';
import { InputError, within } from '../content/inputError';
import { findNamed } from '../content/names';
import { asWord, oneOf, parse } from '../content/parse';
import { z } from '../content/zod';
import { equip, fittingsIn } from '../gang/equip';
import { fitsOn, isAmmo, isWeapon } from '../gang/fittings';
import { fighterOfProfile, type Market } from '../gang/profiles';
import { crewed } from '../gang/stable/creatures';
import { tacticsOf } from '../rules/attack/draftFight';
import { FIRE_MODES, fireModesOf } from '../rules/attack/fireModes';
import type { Combatant } from '../rules/attack/hooks';
import { reachOf } from '../rules/attack/planShot';
import { kitUnder } from '../ruleset/books/inForce';
import { bookIds } from '../ruleset/books/library';
import { marketOf } from '../ruleset/books/market';
import { booksIn } from '../ruleset/books/openGang';
import { RULESET } from '../ruleset/ruleset';
import { remember } from './remember';
import { calmUnder, holding, type WhatIf, whatIfFight, whatIfShot, whyNotFight } from './whatIf';

type Books = readonly string[];

const flag = z.boolean().default(false);

const withPlainKind = (attack: unknown) =>
  attack instanceof Object && 'kind' in attack ? { ...attack, kind: asWord(attack.kind) } : attack;

/** A side may name a profile, and give only what differs from it. */
const withProfile = (market: Market) => (side: unknown) => {
  if (!(side instanceof Object && 'profile' in side)) return side;
  const { profile, ...own } = side as { profile: unknown; stats?: object };
  const file = crewed(market, fighterOfProfile(findNamed(market.profiles, 'profile', String(profile))));
  const { stats, weapons, armour, save, gear, skills, scores } = file;
  return { weapons, armour, save, gear, skills, scores, ...own, stats: { ...stats, ...own.stats } };
};

const caseSchemaOf = (market: Market) =>
  z.strictObject({
    books: z.unknown().optional(),
    attacker: z.preprocess(withProfile(market), sheetSchema),
    target: z.preprocess(withProfile(market), sheetSchema),
    attack: z.preprocess(
      withPlainKind,
      z.discriminatedUnion(
        'kind',
        [
          z.strictObject({
            kind: z.literal('shoot'),
            weapon: z.string(),
            load: z.string().optional(),
            mode: oneOf(FIRE_MODES).prefault('single'),
            range: oneOf(['short', 'long']),
            cover: oneOf(COVER_NAMES).prefault('none'),
            night: flag,
            moved: flag,
          }),
          z.strictObject({
            kind: z.literal('melee'),
            charging: flag,
            highGround: flag,
            obstacle: flag,
            using: z.string().optional(),
          }),
        ],
        'expected a "kind" of "shoot" or "melee"',
      ),
    ),
  });

const schemas = new WeakMap<Market, ReturnType<typeof caseSchemaOf>>();
const caseSchemaIn = (market: Market) => remember(schemas, market, () => caseSchemaOf(market));

function combatantFrom(books: Books, place: string, sheet: z.output<typeof sheetSchema>): Combatant {
  const kit = kitUnder(
    within(place, () => equip(marketOf(books), sheet)),
    books,
  );
  return holding(kit, [...kit.weapons.keys()]);
}

type Case = z.output<ReturnType<typeof caseSchemaOf>>;

/** The named weapon is the attacker's own if it lists one, fittings and all, and is otherwise handed to it with any load. */
function shooterOf(
  books: Books,
  sheet: Case['attacker'],
  { weapon, load, mode, range }: Case['attack'] & { kind: 'shoot' },
) {
  const market = marketOf(books);
  const plain = within('attack.weapon', () => findNamed(market.weapons, 'weapon', weapon));
  const { id, name } = plain;
  const bought = fittingsIn(market)
    .filter((item) => fitsOn(plain, item) && (isAmmo(item) || isWeapon(item)) && load)
    .map((item) => item.name);
  const own = combatantFrom(books, 'attacker', sheet);
  const { kit, ...rest } = own.kit.weapons.some((each) => each.id === id)
    ? own
    : combatantFrom(books, 'attacker', { ...sheet, weapons: [{ name, with: bought }, ...sheet.weapons] });
  const host = kit.weapons.findIndex((each) => each.id === id);
  if (host < 0)
    throw new InputError(
      `attack.weapon: ${name} feeds the attacker's launcher; name the launcher, with this as the "load"`,
    );
  const arms = armsOf(kit).flatMap((arm, slot) => (arm.host === host ? { arm, slot } : []));
  const loads = kit.weapons[host].loads.map((each, place) => {
    const aliases = [...market.ammo, ...market.weapons].find((item) => item.name === each.name)?.aliases;
    return { id: each.name, name: each.name, aliases, ...arms[place + 1] };
  });
  const firing = arms.find(({ arm }) => fireModesOf(arm).length && (arm.kind !== 'thrown' || isNatural(arm)));
  const chosen = load
    ? within('attack.load', () => findNamed(loads, `load for the ${name.toLowerCase()}`, load))
    : firing;
  if (!chosen) {
    const why =
      arms[0].arm.kind === 'melee'
        ? 'is a melee weapon, and cannot shoot'
        : 'cannot fire alone: give a launcher as the "weapon", and its grenade or missile as the "load"';
    throw new InputError(`attack.weapon: ${name} ${why}`);
  }
  if (range === 'long' && reachOf(calmUnder(books), { ...rest, kit }, chosen.arm) <= SHORT_RANGE)
    throw new InputError(`attack.range: ${chosen.arm.name} does not reach long range`);
  const modes = fireModesOf(chosen.arm);
  if (!modes.includes(mode))
    throw new InputError(`attack.mode: ${chosen.arm.name} fires "${modes.join('" or "')}", not "${mode}"`);
  return { shooter: { ...rest, kit, held: [host] }, slot: chosen.slot };
}

/** A what-if: kit is not checked for legality, and every listed weapon counts as in hand. Its books must have been loaded. */
export function planWhatIf(data: unknown, books: Books = bookIds(booksIn(data) ?? [])): WhatIf {
  const { attack, ...sheets } = parse(caseSchemaIn(marketOf(books)), data);
  const attacker = combatantFrom(books, 'attacker', sheets.attacker);
  const target = combatantFrom(books, 'target', sheets.target);
  const context = { ...calmUnder(books), conditions: attack.kind === 'shoot' && attack.night ? ['night'] : [] };
  if (attack.kind === 'shoot') {
    const { shooter, slot } = shooterOf(books, sheets.attacker, attack);
    return whatIfShot(context, shooter, target, { ...attack, slot, cover: COVER_NAMES.indexOf(attack.cover) as Cover });
  }
  const refusal = whyNotFight(attacker.kit, target.kit);
  if (refusal) throw new InputError(`attack.kind: ${refusal}`);
  const { using } = attack;
  const open = tacticsOf(context, attacker, true).map((id) => ({ id, name: RULESET.traits[id].name }));
  const tactic = using && within('attack.using', () => findNamed(open, 'usable skill', using)).id;
  return whatIfFight(context, [attacker, target], [{ ...attack, tactic }, {}]);
}
