import type { Look } from '../../../content/look';
import type { Back } from './back';
import { GARMENTS } from './garments';
import { LOADS } from './loads';

export const BACKS: Record<Look['back'], Back> = { none: {}, ...GARMENTS, ...LOADS };
