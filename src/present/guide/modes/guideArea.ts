// Aiming a template at a cell of the player's choosing.

import { best } from '../../../ai/best';
import { burstOptions } from '../../../ai/options/bursts';
import { type Order, refusalOf } from '../../../battle/commands/handlers';
import { whyNotAimAt, whyNotUnleash } from '../../../battle/commands/templates';
import { isOutburst } from '../../../battle/queries/bursts';
import { armAt, maxRangeOf, templatesOf } from '../../../battle/queries/guns';
import type { FighterId, Table } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { cellsUnder } from '../../../board/templates';
import type { Cell } from '../../../board/terrain';
import { weaponStrength } from '../../../rules/attack/planStrike';
import { armText } from '../../qualities';
import { remember } from '../../remember';
import { weaponBrief } from '../../wording';
import { gunLabel } from '../attackLabels';
import { burstFallout } from '../attackNotes';
import {
  type AreaPanel,
  type Badge,
  type Gesture,
  type Guidance,
  type Hover,
  type Intent,
  NO_OVERLAY,
} from '../guidance';
import { burstOdds, type Casualty } from '../odds/areaOdds';
import { aimReasons } from '../odds/reasons';
import type { Prospects } from '../prospects';

export const casualtyBadges = (casualties: readonly Casualty[], chosen?: FighterId): Badge[] =>
  casualties.map(({ fighter, hurt, friend }) => ({ fighter, hurt, cover: 0, chosen: fighter === chosen, friend }));

/** Nothing is drawn for a weapon that reaches across the board. */
function reachOf(table: Table, fighter: FighterId, slot: number): Cell[] {
  const { terrain, position } = table.world;
  const size = maxRangeOf(table, fighter, slot);
  const here = position[fighter];
  if (!Number.isFinite(size)) return [];
  return cellsUnder(terrain, { shape: 'blast', size }, here, here).filter(
    (at) => !whyNotAimAt(table, { fighter, slot, at }),
  );
}

function waysOf({ table, fighter }: Prospects) {
  return templatesOf(table.world, fighter).map((slot) => {
    const refusal = whyNotUnleash(table, fighter, slot);
    const option = refusal ? undefined : best(burstOptions(table, fighter, [slot]));
    const advised = option?.order.type === 'shootAt' ? option.order : undefined;
    const sheet = advised && burstOdds(table, advised).sheet;
    return {
      slot,
      hurt: sheet?.hurt,
      effect: sheet?.effect,
      label: gunLabel(table.world, fighter, { slot, mode: 'single' }),
      refusal,
      score: option?.score ?? 0,
      advised: advised?.at,
      reach: refusal ? [] : reachOf(table, fighter, slot),
    };
  });
}

const known = new WeakMap<Prospects, ReturnType<typeof waysOf>>();

export function guideArea(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { table, fighter } = prospects;
  const { world } = table;
  const ways = remember(known, prospects, () => waysOf(prospects));
  const way =
    ways.find(({ label }) => label === intent.variant) ?? best(ways.filter(({ refusal }) => !refusal)) ?? ways[0];
  const { slot, reach } = way;
  const arm = armAt(world, fighter, slot);
  const pointed = hover.fighter === undefined ? hover.cell : world.position[hover.fighter];
  const around = isOutburst(world, { fighter, slot });
  const at = around ? world.position[fighter] : (pointed ?? way.advised);
  const variants = ways.map(({ label, refusal, hurt, effect }) => ({
    label,
    refusal,
    hurt,
    effect,
    chosen: label === way.label,
    intent: { action: 'area', variant: label } as const,
  }));
  const panel: AreaPanel = {
    kind: 'area',
    title: arm.name,
    place: 'Point at a cell',
    summary: [weaponBrief(arm, weaponStrength(arm, 0)), armText(arm)].filter(Boolean).join('. '),
    variants,
    reasons: [],
    casualties: [],
  };
  const overlay = { ...NO_OVERLAY, areas: [{ kind: 'reach', cells: reach } as const], preferred: new Set(reach) };
  if (at === undefined || at < 0) return { overlay, badges: [], panel };

  const order: Order = { type: 'shootAt', fighter, slot, at };
  const refusal = refusalOf(table, order);
  const place = `${arm.template?.shape === 'cone' ? 'Towards' : 'At'} ${cellName(world.terrain, at)}`;
  if (refusal)
    return {
      overlay: { ...overlay, cursor: { cell: at, kind: 'refused' } },
      badges: [],
      panel: { ...panel, place, refusal },
      click: { refusal },
    };
  const { aim, lands, cells, casualties } = burstOdds(table, order);
  const commit: Gesture = { order };
  const { notes, breaks } = burstFallout(table, order);
  const verb = around ? 'Use' : arm.fuse ? 'Place' : arm.reach === 'throw' ? 'Throw' : 'Fire';
  return {
    overlay: {
      ...overlay,
      areas: [...overlay.areas, { kind: 'template', cells }],
      cursor: { cell: at, kind: 'risk' },
      breaks,
    },
    badges: casualtyBadges(casualties),
    panel: { ...panel, place, lands: aim && lands, reasons: aim ? aimReasons(aim) : [], casualties, notes, verb },
    click: pointed === undefined ? undefined : commit,
    confirm: commit,
  };
}
