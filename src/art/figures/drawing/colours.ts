import { type Livery, type Look, lookSchema } from '../../../content/look';
import { mix, PALETTE, tone } from '../../paint';

/** A creature's own paints. */
export const hideOf = (pelt: string, belly: string) => ({
  pelt,
  peltDark: tone(pelt, -0.34),
  peltLine: tone(pelt, -0.6),
  belly,
  bellyLine: tone(belly, -0.45),
});

export const skinOf = (skin: string) => ({ skin, skinShade: tone(skin, -0.25), skinLine: tone(skin, -0.58) });

const MATERIALS = {
  ink: PALETTE.ink,
  bone: PALETTE.bone,
  brass: PALETTE.brass,
  hazard: PALETTE.hazard,
  toxic: PALETTE.toxic,
  olive: '#87964f',
  white: '#fff8e8',
  edge: '#e4ecee',
  metal: '#bcc6c8',
  gun: '#76818e',
  rubber: '#3d4552',
  casing: '#566170',
  mail: '#a3b2ba',
  scrap: '#a39c92',
  rust: '#b05c2a',
  leather: '#74492c',
  hide: '#95653c',
  wood: '#a5632e',
  gold: '#f0c050',
  blood: '#b3161a',
  plasma: '#6fe9ff',
  laser: '#ff5a48',
  heat: '#ffa030',
  flare: '#ffe98a',
  fur: '#8f7358',
  blush: '#ec9488',
  salve: '#1fa85a',
  power: '#8fb8ff',
  warp: '#c47cff',
  gum: '#c8505a',
  maw: '#4a0f1c',
  glass: '#1f4654',
  lamp: '#fff0b0',
  ...hideOf('#8f7358', '#d9c49a'),
};
/** Pixels to the unit above which a drawing can carry deeper shadows, grime and finer lines. */
const CLOSE_UP = 1.08;
const PLAIN_LOOK = lookSchema.parse({});

/** Parts name their paints, so one drawing serves every gang. `scale` is in pixels to the unit. */
export const coloursOf = (
  { main, trim, cloth, eye }: Livery,
  scale: number,
  { skin, hairColour }: Look = PLAIN_LOOK,
) => ({
  closeUp: scale > CLOSE_UP,
  ...MATERIALS,
  main,
  mainDark: tone(main, -0.28),
  lining: tone(main, -0.58),
  trim,
  trimDark: tone(trim, -0.5),
  // Lifted, so that dark cloth still stands clear of the ink and of the floor.
  cloth: mix(tone(cloth, 0.12), main, 0.12),
  eye,
  ...skinOf(skin),
  hair: hairColour,
  hairLine: tone(hairColour, -0.45),
});
export type Colours = ReturnType<typeof coloursOf>;
export type Paint = Exclude<keyof Colours, 'closeUp'>;
