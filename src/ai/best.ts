export interface Scored {
  score: number;
}

/** The first of the highest. */
export function best<Option extends Scored>(options: readonly (Option | undefined)[]): Option | undefined {
  let leader: Option | undefined;
  for (const option of options) if (option && (!leader || option.score > leader.score)) leader = option;
  return leader;
}
