// The game's own figures and weapons, as things.
import { gripFor } from '../../../battle/grips';
import { type Livery, type Look, lookSchema } from '../../../content/look';
import { weaponFrom } from '../../../gang/equip';
import { ARMOURY } from '../../../ruleset/ruleset';
import type { Appearance } from '../../figures/appearance';
import type { Sprite } from '../../figures/pictures/cutOut';
import { paintFigure } from '../../figures/pictures/figureSprite';
import { paintWeapon } from '../../figures/pictures/weaponIcon';
import { loadoutOf } from '../../figures/posing/loadout';
import { standing } from '../../figures/posing/poses';
import { oval } from '../../paint';
import { flat, group, type Thing } from './thing';

const OVERSAMPLE = 1.5;

const sprite =
  (paint: (scale: number) => Sprite): Thing =>
  (brush) => {
    const { a, b } = brush.getTransform();
    const scale = Math.hypot(a, b) * OVERSAMPLE;
    const { picture, anchor } = paint(scale);
    brush.scale(1 / scale, 1 / scale);
    brush.imageSmoothingQuality = 'high';
    brush.drawImage(picture, -anchor.x, -anchor.y);
  };

export const figure = (appearance: Appearance) =>
  group(
    flat(oval(0, 0, 52, 16), '#00000060'),
    sprite((scale) => {
      const { weapons, livery } = appearance;
      const loadout = loadoutOf(weapons, weapons.length ? gripFor(weapons, 0) : []);
      return paintFigure(appearance, loadout, standing(loadout, livery.style), scale);
    }),
  );

const dressed = (style: Livery['style'], main: string): Livery => ({
  base: main,
  main,
  trim: '#f6cf58',
  cloth: '#8a7c64',
  eye: '#a8f4ff',
  style,
});

export const local =
  (style: Livery['style'], colour: string, look: Partial<Look>, ...weapons: string[]): Thing =>
  (brush, luck) =>
    figure({
      look: lookSchema.parse(look),
      livery: dressed(style, colour),
      shape: 'circle',
      weapons: weapons.map((name) => weaponFrom(ARMOURY, name)),
      armour: null,
    })(brush, luck);

export const weapon = (name: string) =>
  sprite((scale) => paintWeapon(weaponFrom(ARMOURY, name), dressed('guild', '#a3482f'), scale, 1));

export const mirrored =
  (thing: Thing): Thing =>
  (brush, luck) => {
    brush.scale(-1, 1);
    thing(brush, luck);
  };
