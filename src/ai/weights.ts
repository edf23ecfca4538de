/** How much a sound player cares about each thing, beside the sure gain of an attack made now, which counts 1. */
export const WEIGHTS = {
  /** Every kind of danger at once. */
  caution: 1,
  worstThreat: 0.38,
  everyThreat: 0.25,
  flanking: 0.5,
  opening: 0.15,
  distantCharge: 0.6,
  /** A view of the prize ground, where enemies are bound to show themselves. */
  outlook: 0.5,
  /** For each cell between a fighter and the nearest enemy, beyond a charge. */
  approach: 0.0048,
  /** How much bolder it is by the last round. */
  impatience: 3.2,
  /** How many rounds from the end it makes for the prize ground, and how keenly. */
  lastRounds: 3,
  prize: 1,
  /** For being too far from it to arrive in time, at a pace of so many cells a round. */
  tooLate: 0,
  pace: 6,
  /** For each cell moved: just enough to stay put when nothing is gained. */
  effort: 0.0002,
  /** The share of a watch's shot that it expects to get. */
  watch: 0.45,
  /** A melee shelters a fighter from most shots. */
  meleeExposure: 0.5,
  /** How much worse harm to a friend is than the same to an enemy is good. */
  friendlyFire: 1.5,
  /** About how often a blast catches whom it was meant for. */
  blastLands: 0.6,
  /** The chance that a fighter who can walk is still there when a charge goes off. */
  lingering: 0.12,
  /** For joining a friend's melee, which outnumbers the enemy in every fight to come. */
  succour: 0.1,
  /** A melee that is going this badly is worth leaving. */
  losingFight: -0.22,
  /** The share of the strength on the board at which it gives up. */
  hopeless: 0.13,

  /** Those of a look ahead: its own next attack, and the danger that ends with the enemy whom it shoots or charges. */
  prospect: 0,
  relief: 0,
  closing: 0,

  /** Those of a personality: how much being shot at counts, and how much its own shots. */
  gunfire: 1,
  shooting: 1,
  /** And what it gives for a charge, for each storey, and for each cell out of formation. */
  relish: 0,
  height: 0,
  formation: 0,
};

export type Weights = typeof WEIGHTS;
