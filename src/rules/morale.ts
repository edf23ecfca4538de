import type { HouseRules } from '../content/houseRules';
import { sum } from './dice';
import type { Threshold } from './roll';
import { meets } from './tests';

/** `fallen` counts those who are Down, out or fled. */
export const isShaken = (fallen: number, size: number) => fallen * 2 > size;

export function nerveVerdict(test: Threshold, faces: readonly number[]) {
  if (sum(faces) === 12) return 'fled';
  return meets(test, faces) ? 'pass' : 'broken';
}

/** How many must be out or fled before a side takes bottle tests. */
export const bottlePoint = (size: number, { standAndFight }: HouseRules) => Math.ceil(size / (standAndFight ? 2 : 4));

/** The same, for a side that is defending its base. */
export const lastDitchPoint = (size: number) => Math.ceil((size * 3) / 4);

export const mustTestBottle = (lost: number, lostAtRoundStart: number, point: number, houseRules: HouseRules) =>
  lost >= point && (!houseRules.standAndFight || lost > lostAtRoundStart);
