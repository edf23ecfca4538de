import type { Livery } from '../../content/look';
import { ARBITES } from './cuts/arbites';
import type { Cut } from './cuts/cut';
import { FANG } from './cuts/fang';
import { FIREBEARD } from './cuts/firebeard';
import { GORGON } from './cuts/gorgon';
import { GUILD } from './cuts/guild';
import { KRUSHER } from './cuts/krusher';
import { ORK } from './cuts/ork';
import { REBORN } from './cuts/reborn';
import { SKULLTAKER } from './cuts/skulltaker';
import { VIPER } from './cuts/viper';

export const CUTS: Record<Livery['style'], Cut> = {
  viper: VIPER,
  fang: FANG,
  gorgon: GORGON,
  krusher: KRUSHER,
  skulltaker: SKULLTAKER,
  ork: ORK,
  arbites: ARBITES,
  guild: GUILD,
  reborn: REBORN,
  firebeard: FIREBEARD,
};
