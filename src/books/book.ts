import type { Traits } from '../traits/trait';

/** An optional rulebook, as battles need it. What it does between battles is a `CampaignBook`. */
export interface Book {
  /** Those that are `inForce` apply to everyone in a battle under the book. */
  traits: Traits;
  /** The JSON files of its folder in `assets/packs/`, by path. */
  files: Record<string, unknown>;
}
