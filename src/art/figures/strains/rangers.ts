// Eldar outcasts, cloaked for stalking.
import { CAMO_CLOAK, GARMENTS } from '../backs/garments';
import { type Cut, TRUNK } from '../cuts/cut';
import { blob, tube } from '../drawing/outlines';
import { cel, cord, flat, group, lens, stroke } from '../drawing/parts';
import { ELDAR, ELDAR_CUT, ELDAR_EAR, ELDAR_FACE, slender } from './exodites';
import type { Strain } from './strain';

const STALKER: Partial<Cut> = {
  ...ELDAR_CUT,
  sleeve: 'cloth',
  glove: 'leather',
  unarmoured: group(cel(TRUNK, 'main', 8), cord('M-20,-50L18,-8', 'leather', 4), lens(4, -42, 3.6, 'laser')),
  loincloth: cel('M-19,0H20L24,30L10,22L3,4L-6,24L-26,34Z', 'main', 5),
};

export const ELDAR_RANGER: Strain = {
  ...ELDAR,
  physique: { ...slender(1.02), stoop: 8 },
  crown: 34,
  head: group(
    ELDAR_FACE,
    cel('M-9,4L8,6L18,3L12,24L4,28L-10,18Z', 'main', 3),
    cel(
      blob('25,-6! 12,-26 -8,-33 -36,-38! -24,-14 -24,22! 2,30! -7,10 -6,-8 8,-13'),
      'olive',
      5,
      flat('M-18,-24l9,-3l5,6l-9,4ZM2,-24l9,3l-2,5l-8,-3ZM-22,0l8,-3l2,9l-8,3Z', 'leather'),
    ),
    lens(14, -2, 4.2),
  ),
  back: CAMO_CLOAK,
  cut: STALKER,
};

export const RANGER_LEADER: Strain = {
  ...ELDAR,
  physique: slender(1.08, 0.86),
  crown: 34,
  head: group(
    cel(tube('-6,-14,11 -19,-2,11 -25,20,8 -38,38,1'), 'white', 4, stroke('M-18,-4Q-22,18 -32,32', 'scrap', 1.4)),
    ELDAR_FACE,
    cel('M-14,2Q-20,-26 1,-26Q17,-25 18,-8L8,-17L-6,-9Z', 'white', 3),
    cel(blob('-9,-12! -20,-26 -19,-44! -9,-28'), 'main', 2),
    cel(blob('-9,-12! -27,-20 -34,-36! -17,-27'), 'trim', 2),
    ELDAR_EAR,
    cord('M-11,-8L12,-4', 'gold', 1.8),
    cel('M9,-8H23V2H9Z', 'bone', 2),
    lens(23, -3, 4.2),
  ),
  back: { ...GARMENTS.coat, drape: CAMO_CLOAK.drape, mantle: CAMO_CLOAK.mantle },
  cut: { ...STALKER, sleeve: 'main' },
};
