import type { Fate } from '../../rules/body';
import { traitOf } from '../qualities';
import { FATE_NAMES } from '../wording';
import { type Explanation, TERMS } from './terms';

/** What the rules in force make of a term or a trait, if they change it. A label's subject comes before any colon. */
export function rewording(label: string, rules: readonly string[] = []): Explanation | undefined {
  const [name] = label.split(': ');
  for (const id of rules) {
    const { rewords } = traitOf(id);
    const words = rewords && Object.hasOwn(rewords, name) && rewords[name];
    if (words) return typeof words === 'string' ? { title: name, text: words } : words;
  }
}

export const explainFate = (fate: Fate, rules?: readonly string[]): Explanation =>
  rewording(FATE_NAMES[fate], rules) ?? { title: FATE_NAMES[fate], text: TERMS[FATE_NAMES[fate]] };
