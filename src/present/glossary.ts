// What every word and number on the screen means.

import { ARMOURY, RULESET } from '../ruleset/ruleset';
import { armourText, LABELS, PATTERNS, weaponText } from './glossary/labels';
import { type Explanation, TERMS } from './glossary/terms';
import { qualitiesOf, qualityOf } from './qualities';

export { explainBottle } from './glossary/explainBottle';
export { explainArmour, explainStat } from './glossary/explainFighter';
export { explainWeapon } from './glossary/explainWeapon';
export type { Explanation };

export const GLOSSARY: Explanation[] = Object.entries(TERMS)
  .map(([title, text]) => ({ title, text }))
  .sort((a, b) => a.title.localeCompare(b.title, 'en'));

/** By lower-case title. Of two with one title, the later is kept. */
const KNOWN = new Map(
  [
    ...ARMOURY.weapons.map((weapon) => [weapon.name, weaponText(weapon)]),
    ...ARMOURY.armour.map((armour) => [armour.name, armourText(armour)]),
    ...ARMOURY.weapons.flatMap(qualitiesOf).map(({ name, summary }) => [name, summary]),
    ...Object.keys(RULESET.traits)
      .map(qualityOf)
      .map(({ name, summary }) => [name, summary]),
    ...Object.entries({ ...LABELS, ...TERMS }),
  ].map(([title, text]) => [title.toLowerCase(), { title, text }]),
);

function lookUp(label: string): Explanation | undefined {
  const known = KNOWN.get(label.toLowerCase());
  if (known) return known;
  for (const [pattern, textOf] of PATTERNS) {
    const parts = pattern.exec(label);
    if (parts) return { title: label, text: textOf(...parts.slice(1)) };
  }
}

const CRAFTS = ARMOURY.gear.flatMap(({ prefix }) => (prefix ? `${prefix} ` : []));

/** A crafted weapon or a load is named after a plain one, whose own figures would mislead. */
function madeFrom(label: string): Explanation | undefined {
  const plain = CRAFTS.reduce((name, craft) => name.replace(craft, ''), label).replace(
    / \(.*\)( exploding)?$| exploding$/,
    '',
  );
  if (plain !== label && lookUp(plain))
    return { title: label, text: 'The weapon that deals this hit. Its own figures are on the fighter’s card.' };
}

/** Takes a term, or any label from the odds or the log. */
export function explain(label: string): Explanation | undefined {
  // A label in two parts has its subject last, as in "Hit: BS 4", or first, as in "Shock: out on".
  const [first, last = ''] = label.split(': ');
  return lookUp(label) ?? lookUp(last) ?? lookUp(first) ?? madeFrom(last || first);
}
