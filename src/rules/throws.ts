export interface Throw {
  /** Highest first. */
  faces: readonly number[];
  chance: number;
}

export const highestFirst = (faces: readonly number[]) => (faces.length > 1 ? faces.toSorted((a, b) => b - a) : faces);

const known = new Map<number, readonly Throw[]>();

/** Every way that a handful of dice can fall, ignoring their order. */
export function throwsOf(dice: number, sides: number): readonly Throw[] {
  const key = dice * 1000 + sides;
  let throws = known.get(key);
  if (!throws) {
    throws =
      dice === 0 ? [{ faces: [], chance: 1 }] : throwsOf(dice - 1, sides).flatMap((fewer) => withOneMore(fewer, sides));
    known.set(key, throws);
  }
  return throws;
}

function withOneMore({ faces, chance }: Throw, sides: number): Throw[] {
  return Array.from({ length: faces.at(-1) ?? sides }, (_, index) => {
    const grown = [...faces, index + 1];
    const alike = grown.filter((face) => face === index + 1).length;
    return { faces: grown, chance: (chance * grown.length) / alike / sides };
  });
}
