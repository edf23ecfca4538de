/** How much `normal` cares about each thing, beside the sure gain of an attack made now, which counts 1. */
export const WEIGHTS = {
  worstThreat: 0.35,
  everyThreat: 0.15,
  flanking: 0.5,
  opening: 0.35,
  distantCharge: 0.8,
  /** For each cell between a fighter and the nearest enemy, beyond a charge. */
  approach: 0.006,
  /** How much bolder it is by the last round. */
  impatience: 1.5,
  prize: 1,
  /** The share of a watch's shot that it expects to get. */
  watch: 0.35,
  /** A melee shelters a fighter from most shots. */
  meleeExposure: 0.5,
  /** A melee that is going this badly is worth leaving. */
  losingFight: -0.25,
};
