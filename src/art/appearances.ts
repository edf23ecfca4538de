import type { SideSetup } from '../battle/setup';
import { SIDE_SHAPES } from '../content/look';
import type { Appearance } from './figures/appearance';

/** By fighter id. */
export const appearancesOf = (sides: readonly SideSetup[]): Appearance[] =>
  sides.flatMap(({ livery, fighters }, seat) =>
    fighters.map(({ look, weapons, armour, gear }) => ({
      look,
      livery,
      shape: SIDE_SHAPES[seat],
      weapons,
      armour,
      gear,
    })),
  );
