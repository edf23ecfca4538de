import type { Mark } from './content/section';

/** Where a reader is in the reference: at a section, or among what a search or a filter found. */
export interface Place {
  section?: string;
  query: string;
  only?: Mark;
}

export interface PlaceProps {
  place: Place;
  onGo(place: Place): void;
}
