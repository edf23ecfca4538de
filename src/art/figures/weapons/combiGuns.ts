import { cel, cord, flat, group, type Part, shine } from '../drawing/parts';
import {
  BOLTER_BODY,
  box,
  burner,
  canister,
  coils,
  curvedMagazine,
  type Drawing,
  drawing,
  holes,
  slots,
} from './fittings';

const muzzle = (y: number) => group(box(58, y, 18, 11, 'metal'), holes(69, y + 5.5, 1, 0, 2.6));

/** A boltgun with a second weapon bolted on. */
const combi = (...second: Part[]) => drawing(76, -16, muzzle(-21), BOLTER_BODY, ...second);

export const COMBI_GUNS = {
  'storm-bolter': drawing(
    76,
    -17,
    muzzle(-28),
    muzzle(-15),
    BOLTER_BODY,
    box(-12, -31, 66, 8, 'casing'),
    box(12, -5, 26, 22, 'gun'),
    flat('M17,1l8,3l8,-3l-3,7l-5,3l-5,-3Z', 'gold', 1),
  ),
  'combi-bolter': combi(curvedMagazine(31, 'gun'), muzzle(-36), box(2, -37, 58, 12, 'gun'), slots(10, -34, 4, 6, 6)),
  'combi-flamer': combi(box(30, -36, 28, 9, 'gun'), canister(6, -39, 24, 13, 'blood'), burner(54, -33)),
  'combi-melta': combi(
    canister(8, -36, 24, 10, 'blood'),
    cel('M38,-41H72L78,-37V-28L72,-24H38Z', 'brass', 4),
    slots(46, -37, 4, 7, 9),
    box(77, -36, 4, 7, 'heat'),
    shine(78, -32, 15, 'heat'),
  ),
  'combi-plasma': combi(box(2, -33, 62, 8, 'metal'), coils(10, -39, 43, 11), box(60, -39, 14, 15, 'brass')),
  'combi-grenade-launcher': combi(box(36, -7, 40, 15, 'olive'), box(72, -9, 8, 19, 'gun'), slots(54, -5, 3, 5, 11)),
  'combi-needle-pistol': combi(
    cord('M60,-31H90', 'edge', 1.4),
    cel('M14,-36H50L68,-31L50,-25H14Z', 'white', 3),
    canister(20, -42, 16, 7, 'toxic'),
  ),
} satisfies Record<string, Drawing>;
