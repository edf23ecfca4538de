import type { Look } from '../../content/look';
import type { Back } from './backs/back';
import { GARMENTS } from './backs/garments';
import { LOADS } from './backs/loads';

export const BACKS: Record<Look['back'], Back> = { none: {}, ...GARMENTS, ...LOADS };
