const EXPONENT = 14;

/**
 * A count of successes is binomial. By Bernstein's inequality it strays from its mean by more than this with a chance
 * under 2e^-14, or 1 in 600,000, however rare a success is. 4,000 samples expose an error of 4 points in an even chance.
 */
export const leewayFor = (samples: number, chance: number) =>
  EXPONENT / 3 + Math.sqrt((EXPONENT / 3) ** 2 + 2 * EXPONENT * samples * chance * Math.abs(1 - chance));
