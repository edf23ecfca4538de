// A grip is the weapons in hand: at most two, needing at most two hands, in the order that the fighter lists them.
import { isHandWeapon } from '../content/arms';
import type { Weapon } from '../content/items';
import { handsFilledBy } from '../rules/attack/hands';

export type Grip = readonly number[];

export function isGrip(weapons: readonly Weapon[], grip: Grip) {
  const listed = grip.every(
    (slot, place) => slot in weapons && isHandWeapon(weapons[slot]) && (place === 0 || slot > grip[place - 1]),
  );
  return listed && grip.length <= 2 && grip.reduce((hands, slot) => hands + handsFilledBy(weapons[slot]), 0) <= 2;
}

export const sameGrip = (a: Grip, b: Grip) => a.length === b.length && a.every((slot, place) => slot === b[place]);

/** Every grip of the given weapons to which none of them could be added. */
export function fullGrips(weapons: readonly Weapon[], slots: readonly number[]): Grip[] {
  const pairs = slots
    .flatMap((first) => slots.map((second) => [first, second]))
    .filter((pair) => isGrip(weapons, pair));
  const singles = slots.filter((slot) => !pairs.some((pair) => pair.includes(slot))).map((slot) => [slot]);
  return [...pairs, ...singles].sort((a, b) => a[0] - b[0]);
}

/** One weapon, with the first other that fits beside it. */
export function gripFor(weapons: readonly Weapon[], slot: number, jammed: readonly number[] = []): Grip {
  const usable = [...weapons.keys()].filter(
    (other) => other === slot || (!jammed.includes(other) && isHandWeapon(weapons[other])),
  );
  return fullGrips(weapons, usable).find((grip) => grip.includes(slot)) ?? [slot];
}
