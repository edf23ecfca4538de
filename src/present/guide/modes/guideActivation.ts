import { bearerOf, teamOf } from '../../../battle/queries/fighters';
import { mountOf } from '../../../battle/riding/queries';
import type { Guidance, Hover, Intent } from '../guidance';
import type { Prospects } from '../prospects';
import { guardedCells } from '../watchZones';
import { guideAbility } from './guideAbility';
import { guideArea } from './guideArea';
import { guideAttack } from './guideAttack';
import { guideAboard, guideBreakAway, guideWatch } from './guideDeed';
import { guideMove, rangesOf } from './guideMove';
import { guideTreat } from './guideTreat';
import { guideUse, naturalUse } from './guideUse';

function guideAction(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { action } = intent;
  if (action === 'watch') return guideWatch(prospects, intent);
  if (action === 'area') return guideArea(prospects, intent, hover);
  if (action === 'use') return guideUse(prospects, intent, hover);
  if (action === 'ability') return guideAbility(prospects, intent, hover);
  if (action === 'treat') return guideTreat(prospects, intent, hover);
  if (action === 'disengage' || action === 'withdraw') return guideBreakAway(prospects, action);
  const target = hover.fighter !== undefined && prospects.proposals.has(hover.fighter) ? hover.fighter : intent.target;
  const ranges = rangesOf(prospects).move;
  if (action === 'move' && target === undefined) {
    if (hover.fighter !== undefined && prospects.patients.includes(hover.fighter))
      return { ...guideTreat(prospects, intent, hover), click: { intent: { action: 'treat', target: hover.fighter } } };
    if (naturalUse(prospects, hover)) {
      const guidance = guideUse(prospects, intent, hover);
      return { ...guidance, overlay: { ...guidance.overlay, ...ranges } };
    }
  }
  const mount = mountOf(prospects.table.world, prospects.fighter);
  if (mount !== undefined && action === 'shoot' && hover.fighter === undefined && naturalUse(prospects, hover))
    return guideUse(prospects, intent, hover);
  if (mount !== undefined && action === 'shoot' && target === undefined) return guideAboard(prospects, mount, hover);
  if (target === undefined) return guideMove(prospects, intent, hover);
  const guidance = guideAttack(prospects, intent, hover, target);
  const templates = guidance.overlay.areas.filter(({ kind }) => kind === 'template');
  // Ranges stay up while the pointer only passes over an enemy.
  return action === 'move'
    ? { ...guidance, overlay: { ...guidance.overlay, ...ranges, areas: [...ranges.areas, ...templates] } }
    : guidance;
}

export function guideActivation(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { table, fighter: actor } = prospects;
  const { world } = table;
  // An enemy in the saddle is attacked through its mount.
  const { fighter } = hover;
  const isRider = fighter !== undefined && teamOf(world, fighter) !== teamOf(world, actor);
  const guidance = guideAction(prospects, intent, isRider ? { ...hover, fighter: bearerOf(world, fighter) } : hover);
  return { ...guidance, overlay: { ...guidance.overlay, actor, guarded: guardedCells(table, actor) } };
}
