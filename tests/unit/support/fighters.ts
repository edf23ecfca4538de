import { SKIRMISH_HOUSE_RULES } from '../../../src/content/houseRules';
import { lookSchema } from '../../../src/content/look';
import { findNamed } from '../../../src/content/names';
import { carrying } from '../../../src/gang/carrying';
import { equip } from '../../../src/gang/equip';
import { fighterOfProfile } from '../../../src/gang/profiles';
import { freshBody } from '../../../src/rules/body';
import { refitted, rulesUnder } from '../../../src/ruleset/books/inForce';
import { marketOf } from '../../../src/ruleset/books/market';
import { ARMOURY, RULESET } from '../../../src/ruleset/ruleset';

/** Hits on 4+, and wounds its like on 4+. */
export const STATS = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };

/** The spec of a built-in profile, such as a creature or a vehicle. */
export function bred(name, changes = {}) {
  const { stats, ...sheet } = fighterOfProfile(findNamed(marketOf(changes.books).profiles, 'profile', name));
  return { ...sheet, ...stats, ...changes };
}

/** A spec lists only what differs from a plain fighter with no kit, such as `{ bs: 4, weapons: ['Lasgun'] }`. */
export function kitFrom(spec, books = spec.books) {
  const stats = Object.fromEntries(Object.entries(STATS).map(([name, plain]) => [name, spec[name] ?? plain]));
  const kit = equip(marketOf(books), {
    stats,
    weapons: spec.weapons ?? [],
    armour: spec.armour ?? null,
    skills: spec.skills,
    gear: spec.gear,
    hates: spec.hates,
    save: spec.save,
    scores: spec.scores,
  });
  return carrying(ARMOURY, { ...kit, traits: [...kit.traits, ...(spec.traits ?? [])] }, spec.scars ?? []);
}

export const fighterFrom = (name, spec = {}, books = spec.books) => ({
  name,
  role: spec.role ?? 'Ganger',
  leader: spec.leader ?? false,
  named: spec.named ?? true,
  look: lookSchema.parse(spec.look ?? {}),
  notes: [],
  ...kitFrom(spec, books),
});

export function combatantFrom(spec = {}) {
  const kit = refitted(kitFrom(spec), rulesUnder(spec.books ?? []));
  return {
    kit,
    body: { ...freshBody(kit.stats), ...spec.body },
    held: spec.held ?? [...kit.weapons.keys()],
    jammed: spec.jammed ?? [],
    expendable: spec.expendable ?? false,
  };
}

export const contextFrom = ({ ruleset = RULESET, houseRules = {}, conditions = [], books } = {}) => ({
  ruleset,
  houseRules: { ...SKIRMISH_HOUSE_RULES, ...houseRules },
  conditions,
  ...(books && { rules: rulesUnder(books) }),
});

export const DOWN = { state: 'down', wounds: 0 };
