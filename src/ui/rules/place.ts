import type { Mark } from './content/section';

/** Where a reader is in the reference: at a section, or among what a search or a filter found. */
export interface Place {
  /** The campaign's rules, in place of a battle's. */
  campaign?: boolean;
  /** The id of an optional book, in place of either. */
  book?: string;
  section?: string;
  query: string;
  only?: Mark;
}

export interface PlaceProps {
  place: Place;
  onGo(place: Place): void;
  /** Those of the battle that it is opened from. */
  books?: readonly string[];
}
