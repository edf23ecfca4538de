// Characteristic and Leadership tests, and any other roll that must meet a number.
import { sum } from './dice';
import { isCertain, type Modifier, type Roll, type Threshold, totalOf } from './roll';
import { type Throw, throwsOf } from './throws';

/** A 6 always fails, and modifiers never take the characteristic below 1. */
export function characteristicTest(name: string, value: number, modifiers: Modifier[] = []): Threshold {
  return {
    need: Math.min(5, Math.max(1, value + totalOf(modifiers))),
    basis: { label: name, value },
    modifiers,
    under: true,
  };
}

export function leadershipTest(label: string, value: number, modifiers: Modifier[] = []): Threshold {
  return { need: Math.max(1, value + totalOf(modifiers)), basis: { label, value }, modifiers, under: true };
}

export const meets = (threshold: Threshold, faces: readonly number[]) =>
  threshold.under ? sum(faces) <= threshold.need : isCertain(threshold) || sum(faces) >= threshold.need;

type Throwing = Pick<Roll, 'dice' | 'sides' | 'threshold'>;

/** The dice that stand, after any re-roll. `discard` is told of a throw that does not. */
export function throwFor({ dice, threshold }: Throwing, cast: () => number[], discard: (faces: number[]) => void) {
  const faces = cast();
  if (!dice || !threshold?.reroll || meets(threshold, faces)) return faces;
  discard(faces);
  return cast();
}

/** The chances of what `throwFor` gives. */
export function throwsFor({ dice, sides = 6, threshold }: Throwing): readonly Throw[] {
  const throws = throwsOf(dice, sides);
  if (!threshold?.reroll) return throws;
  const again = sum(throws.map(({ faces, chance }) => (meets(threshold, faces) ? 0 : chance)));
  return throws.map(({ faces, chance }) => ({ faces, chance: chance * (again + Number(meets(threshold, faces))) }));
}

export const chanceToMeet = (threshold: Threshold, dice: number) =>
  sum(throwsFor({ dice, threshold }).map(({ faces, chance }) => (meets(threshold, faces) ? chance : 0)));
