// The gangs that a side can be, and the roster that each brings.
import type { Gang, GangFile } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { gangCost } from '../../gang/cost';
import { faultsOf, faultText, isBarred } from '../../gang/legality';
import { parseGang, readGang } from '../../gang/readGang';
import { builtInGangFiles } from '../../ruleset/catalogue';
import { canMuster, musterGangs } from '../../ruleset/musterGang';
import { MARKET } from '../../ruleset/profiles';
import { savedGangs } from '../../storage/gangs';

export interface GangChoice {
  source: 'builtIn' | 'saved' | 'file';
  id: string;
  file: GangFile;
}

export interface Muster {
  budget: number;
  seed: string;
}

export interface Roster {
  gang: Gang;
  cost: ReturnType<typeof gangCost>;
  faults: string[];
  barred: boolean;
}

export const isSame = (a: GangChoice, b: GangChoice) => a.source === b.source && a.id === b.id;
export const isMusterable = ({ source, id }: GangChoice) => source === 'builtIn' && canMuster(id);

export const builtInChoices = () =>
  builtInGangFiles().map(({ id, value }): GangChoice => ({ source: 'builtIn', id, file: value }));

const rosters = new WeakMap<GangFile, Roster>();

/** Throws an InputError if the gang cannot be equipped. */
export function rosterOf(file: GangFile): Roster {
  const known = rosters.get(file);
  if (known) return known;
  const gang = readGang(MARKET, file);
  const faults = faultsOf(MARKET, file);
  const roster = {
    gang,
    cost: gangCost(MARKET, file),
    faults: faults.map((fault) => faultText(file, fault)),
    barred: isBarred(file, faults),
  };
  rosters.set(file, roster);
  return roster;
}

export function readGangFile(data: unknown) {
  const file = parseGang(MARKET, data);
  rosterOf(file);
  return file;
}

/** Those that cannot be equipped are left to the library, which says why. */
export async function savedChoices() {
  return (await savedGangs()).flatMap(({ id, file }): GangChoice[] => {
    try {
      return [{ source: 'saved', id, file: readGangFile(file) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

const mustered = new WeakMap<Muster, Map<string, GangFile[]>>();

/** The file that each side brings. */
export function filesFor(choices: readonly GangChoice[], muster: Muster | null) {
  if (!muster) return choices.map(({ file }) => file);
  const ids = choices.filter(isMusterable).map(({ id }) => id);
  const known = mustered.get(muster) ?? new Map<string, GangFile[]>();
  const files = known.get(ids.join()) ?? musterGangs(ids, muster.budget, muster.seed);
  mustered.set(muster, known.set(ids.join(), files));
  let next = 0;
  return choices.map((choice) => (isMusterable(choice) ? files[next++] : choice.file));
}
