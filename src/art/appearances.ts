import type { SideSetup } from '../battle/setup';
import type { World } from '../battle/world';
import type { Fighter } from '../content/gang';
import { type Look, SIDE_SHAPES } from '../content/look';
import type { Appearance } from './figures/appearance';

/** Pictures are kept by appearance, so a fighter whose stats the GM changes must keep the same one. */
const known = new WeakMap<SideSetup, WeakMap<Look, Appearance>>();

export function appearanceOf(side: SideSetup, seat: number, { look, weapons, armour, gear, traits }: Fighter) {
  const dressed = known.get(side) ?? new WeakMap<Look, Appearance>();
  const kept = dressed.get(look);
  const shape = SIDE_SHAPES[seat];
  if (kept?.weapons === weapons && kept.shape === shape) return kept;
  const appearance = { look, livery: side.livery, shape, weapons, armour, gear, traits };
  known.set(side, dressed.set(look, appearance));
  return appearance;
}

/** By fighter id, at the start of a battle. */
export const appearancesOf = (sides: readonly SideSetup[]): Appearance[] =>
  sides.flatMap((side, seat) => side.fighters.map((fighter) => appearanceOf(side, seat, fighter)));

/** By fighter id, with any that the GM has added. */
export const appearancesIn = (sides: readonly SideSetup[], { fighter, side }: World): Appearance[] =>
  side.map((seat, id) => appearanceOf(sides[seat], seat, fighter[id]));
