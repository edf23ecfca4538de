import type { Guidance, Hover, Intent } from './guidance';
import { guideArea } from './guideArea';
import { guideAttack } from './guideAttack';
import { guideBreakAway, guideWatch } from './guideDeed';
import { guideMove, rangesOf } from './guideMove';
import { guideTreat } from './guideTreat';
import type { Prospects } from './prospects';

function guideAction(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { action } = intent;
  if (action === 'watch') return guideWatch(prospects, intent);
  if (action === 'area') return guideArea(prospects, intent, hover);
  if (action === 'treat') return guideTreat(prospects, intent, hover);
  if (action === 'disengage' || action === 'withdraw') return guideBreakAway(prospects, action);
  const target = hover.fighter !== undefined && prospects.proposals.has(hover.fighter) ? hover.fighter : intent.target;
  if (target === undefined) return guideMove(prospects, intent, hover);
  const guidance = guideAttack(prospects, intent, hover, target);
  const ranges = rangesOf(prospects).move;
  const templates = guidance.overlay.areas.filter(({ kind }) => kind === 'template');
  // Ranges stay up while the pointer only passes over an enemy.
  return action === 'move'
    ? { ...guidance, overlay: { ...guidance.overlay, ...ranges, areas: [...ranges.areas, ...templates] } }
    : guidance;
}

export function guideActivation(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const guidance = guideAction(prospects, intent, hover);
  return { ...guidance, overlay: { ...guidance.overlay, actor: prospects.fighter } };
}
