// What every word and number on the screen means.

import type { Market } from '../gang/profiles';
import { remembered } from '../gang/remembered';
import { bookOf, loadedBooks } from '../ruleset/books/library';
import { wholeMarket } from '../ruleset/books/market';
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

/** A book that has been loaded may be off in this battle, so it never takes over a name from the core. */
const isCore = (trait: string) => !loadedBooks().some((id) => trait in bookOf(id).traits);

/** By lower-case title. Of two with one title, the later is kept. */
const knownIn = remembered((_, { weapons, armour, traits }: Market) => {
  const entries = [
    ...weapons.map((weapon) => [weapon.name, weaponText(weapon)]),
    ...armour.map((suit) => [suit.name, armourText(suit)]),
    ...weapons.flatMap(qualitiesOf).map(({ name, summary }) => [name, summary]),
    ...Object.keys(traits)
      .toSorted((a, b) => Number(isCore(a)) - Number(isCore(b)))
      .map(qualityOf)
      .map(({ name, summary }) => [name, summary]),
    ...Object.entries({ ...LABELS, ...TERMS }),
  ];
  return new Map(entries.map(([title, text]) => [title.toLowerCase(), { title, text }]));
});

function lookUp(label: string): Explanation | undefined {
  const market = wholeMarket();
  const known = knownIn(market, market).get(label.toLowerCase());
  if (known) return known;
  for (const [pattern, textOf] of PATTERNS) {
    const parts = pattern.exec(label);
    if (parts) return { title: label, text: textOf(...parts.slice(1)) };
  }
}

/** A crafted weapon or a load is named after a plain one, whose own figures would mislead. */
function madeFrom(label: string): Explanation | undefined {
  const crafts = wholeMarket().gear.flatMap(({ prefix }) => (prefix ? `${prefix} ` : []));
  const plain = crafts
    .reduce((name, craft) => name.replace(craft, ''), label)
    .replace(/ \(.*\)( exploding)?$| exploding$/, '');
  if (plain !== label && lookUp(plain))
    return { title: label, text: 'The weapon that deals this hit. Its own figures are on the fighter’s card.' };
}

/** Takes a term, or any label from the odds or the log. */
export function explain(label: string): Explanation | undefined {
  // A label in two parts has its subject last, as in "Hit: BS 4", or first, as in "Shock: out on".
  const [first, last = ''] = label.split(': ');
  return lookUp(label) ?? lookUp(last) ?? lookUp(first) ?? madeFrom(last || first);
}
