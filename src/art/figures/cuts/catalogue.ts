import type { Livery } from '../../../content/look';
import { ARBITES } from './arbites';
import type { Cut } from './cut';
import { FANG } from './fang';
import { FIREBEARD } from './firebeard';
import { GORGON } from './gorgon';
import { GUILD } from './guild';
import { KRUSHER } from './krusher';
import { ORK } from './ork';
import { REBORN } from './reborn';
import { SKULLTAKER } from './skulltaker';
import { VIPER } from './viper';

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
