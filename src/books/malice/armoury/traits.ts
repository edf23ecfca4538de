import type { Traits } from '../../../traits/trait';
import { ATTACHMENTS } from './attachments';
import { refitArmoury } from './changes';
import { DRUGS, workDoses } from './drugs';
import { FIELDS } from './fields';
import { GEAR } from './gear';
import { GRADES } from './grades';
import { MARKS, throwBack } from './marks';
import { PLATFORMS, topple } from './platform';
import { applyQualities, QUALITY_TRAITS } from './qualities';
import { THIN_SMOKE } from './smoke';
import { SNARES, tightenSnare } from './snare';
import { TOXINS, workToxins } from './toxins';

export const TRAITS: Traits = {
  'malice-armoury': {
    name: 'Malice’s armoury',
    summary:
      'Chain and bolt weapons are Felling, sniper rifles Accurate, twin guns Hungry and web pistols Snares. Mauls and hammers concuss, dum-dums expand, a sawed-off has rapid fire, and a refractor field may stop two hits.',
    inForce: true,
    refit: refitArmoury,
    defend: applyQualities,
    test: tightenSnare,
    follows(turn, event) {
      throwBack(turn, event);
      topple(turn, event);
      if (event.type !== 'roundEnded') return;
      workToxins(turn);
      workDoses(turn);
    },
  },
  'malice-smoke': THIN_SMOKE,
  ...QUALITY_TRAITS,
  ...MARKS,
  ...TOXINS,
  ...SNARES,
  ...FIELDS,
  ...ATTACHMENTS,
  ...PLATFORMS,
  ...GRADES,
  ...GEAR,
  ...DRUGS,
};
