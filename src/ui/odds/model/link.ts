import { withinAsync } from '../../../content/inputError';
import { booksIn } from '../../../ruleset/books/openGang';
import { checkLinkLength, pack, unpack } from '../../../storage/packing';
import { fetchBooks } from '../../../storage/packs';
import { type Matchup, readMatchup } from './matchup';

/** An ordinary link has under 1,000 characters. */
const MAX_CHARACTERS = 40_000;
const MAX_MEGABYTES = 1;

export const oddsAddress = async (matchup: Matchup) => `#/odds/${await pack(matchup)}`;

export const readLink = (packed: string) =>
  withinAsync('This link to the odds cannot be read', async () => {
    const data = await unpack(checkLinkLength(packed, MAX_CHARACTERS), MAX_MEGABYTES);
    await fetchBooks(booksIn(data));
    return readMatchup(data);
  });
