import { BATTLE_BOOKS } from '../../ruleset/books/library';
import type { Place } from './place';

export interface Part extends Pick<Place, 'campaign' | 'book'> {
  name: string;
}

const BATTLE: Part = { name: 'Battle rules' };
const CAMPAIGN: Part = { name: 'Campaign rules', campaign: true };

export const isBattle = ({ campaign, book }: Part | Place) => !campaign && !book;

/** The parts that a reader can turn to. In a battle under some books, the other books are left out. */
export function otherParts({ campaign, book }: Place, books?: readonly string[]) {
  const offered = BATTLE_BOOKS.filter(({ id }) => books?.includes(id) ?? true);
  return [BATTLE, CAMPAIGN, ...offered.map(({ id, name }): Part => ({ name, book: id }))].filter(
    (part) => part.book !== book || Boolean(part.campaign) !== Boolean(campaign),
  );
}
