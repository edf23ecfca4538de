import { findNamed } from '../content/names';
import { RULESET } from '../ruleset/ruleset';

export const battleConditions = () => RULESET.conditions.map((id) => ({ id, name: RULESET.traits[id].name }));

/** The ids for names with commas between them. */
export function conditionsNamed(list: string) {
  const names = list.split(',').filter((name) => name.trim());
  return [...new Set(names.map((name) => findNamed(battleConditions(), 'condition', name).id))];
}
