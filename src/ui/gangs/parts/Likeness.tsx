// A fighter's file, painted.
import { useMemo } from 'preact/hooks';
import { appearancesOf } from '../../../art/appearances';
import { HUMAN } from '../../../battle/setup';
import type { FighterFile } from '../../../content/gang';
import type { Livery, Look } from '../../../content/look';
import { carrying } from '../../../gang/carrying';
import { wholeMarket } from '../../../ruleset/books/market';
import { FullFigure, Portrait } from '../../common/Pictures';
import { fighterOf } from '../model/appraisal';

interface LikenessProps {
  of: FighterFile;
  livery: Livery;
  /** Tried on in place of the fighter's own. */
  look?: Look;
  /** In pixels, for a whole figure. Without it, the picture is a portrait. */
  height?: number;
  /** The traits of its lasting injuries. */
  scars?: readonly string[];
}

export function Likeness({ of, livery, look = of.look, height, scars = [] }: LikenessProps) {
  // Only what shows is compared, so that typing a name paints nothing.
  const key = JSON.stringify([look, livery, of.weapons, of.armour, of.save, of.gear, scars]);
  const appearance = useMemo(
    () =>
      appearancesOf([
        {
          name: '',
          team: 0,
          controller: HUMAN,
          livery,
          fighters: [{ ...carrying(wholeMarket(), fighterOf(of), scars), look }],
        },
      ])[0],
    [key],
  );
  return height ? <FullFigure of={appearance} height={height} /> : <Portrait of={appearance} />;
}
