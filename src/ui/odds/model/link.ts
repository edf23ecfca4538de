import { within } from '../../../content/inputError';
import { checkLinkLength, pack, unpack } from '../../../storage/packing';
import { type Matchup, readMatchup } from './matchup';

/** An ordinary link has under 1,000 characters. */
const MAX_CHARACTERS = 40_000;
const MAX_MEGABYTES = 1;

export const oddsAddress = async (matchup: Matchup) => `#/odds/${await pack(matchup)}`;

export async function readLink(packed: string) {
  try {
    return readMatchup(await unpack(checkLinkLength(packed, MAX_CHARACTERS), MAX_MEGABYTES));
  } catch (error) {
    return within('This link to the odds cannot be read', () => {
      throw error;
    });
  }
}
