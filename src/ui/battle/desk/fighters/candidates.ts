// Who could be brought into a battle: a profile with one of its kits, a saved gang's fighter, or a pasted sheet.
import type { SideSetup } from '../../../../battle/setup';
import type { World } from '../../../../battle/world';
import type { FighterFile, GangFile } from '../../../../content/gang';
import { InputError } from '../../../../content/inputError';
import type { Profile } from '../../../../content/profile';
import { type Market, variantsOf } from '../../../../gang/profiles';
import { fighterOf, NO_SHEET, readSheets } from '../../../../gang/sheets/readSheets';
import { newGang, recruit, withPasted } from '../../../gangs/model/recruits';

export interface Candidate {
  name: string;
  file: FighterFile;
  /** What could not be understood, or is assumed. */
  doubts?: string[];
}

/** The side as a gang, with every name in the battle taken, so that a recruit is named and dressed to fit in. */
export const gangOf = ({ livery }: SideSetup, { fighter }: World): GangFile => ({
  ...newGang(),
  livery,
  fighters: fighter.map(({ name, look }) => ({ name, look, leader: true }) as FighterFile),
});

export const kitsOf = (gang: GangFile, profile: Profile): Candidate[] =>
  variantsOf(profile).map((variant) => ({
    name: variant.name,
    file: recruit(gang, { seed: profile.id, place: 0 }, profile, variant),
  }));

export function sheetsIn(market: Market, gang: GangFile, text: string): { candidates: Candidate[]; fault?: string } {
  try {
    const { readings } = readSheets(market, text);
    const candidates = readings.flatMap((reading) => {
      const file = fighterOf(reading);
      if (!file) return [];
      const doubts = reading.doubts.map(({ message }) => message);
      return { name: file.name, file: withPasted(gang, [file], file.name).at(-1) as FighterFile, doubts };
    });
    const lacking = readings.find((reading) => !fighterOf(reading));
    if (!readings.length) throw new InputError(NO_SHEET);
    return {
      candidates,
      fault:
        lacking && `${lacking.fighter.name} has no ${lacking.lacking.join(', ').toUpperCase()}. Add that to the sheet.`,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { candidates: [], fault: `This cannot be read: ${error.message}.` };
  }
}
