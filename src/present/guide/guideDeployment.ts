import { refusalOf } from '../../battle/commands/handlers';
import { membersOf } from '../../battle/queries/fighters';
import type { Table } from '../../battle/world';
import { describeCell, sightingsFrom } from './cellReport';
import type { Guidance, Hover, Intent, Overlay } from './guidance';
import { sightingBadges } from './guideMove';
import { threatsAt } from './threats';

export function guideDeployment(table: Table, side: number, intent: Intent, hover: Hover): Guidance {
  const { world } = table;
  const members = membersOf(world, side);
  const fighter = intent.target ?? members[0];
  const zone = world.zones[world.sides[side].team];
  const overlay: Overlay = { areas: [{ kind: 'zone', cells: zone }], preferred: new Set(zone), actor: fighter };
  const resting: Guidance = { overlay, badges: [], confirm: { order: { type: 'ready', fighter } } };
  if (hover.fighter !== undefined && members.includes(hover.fighter))
    return { ...resting, click: { intent: { ...intent, target: hover.fighter } } };
  if (hover.fighter !== undefined) return { ...resting, click: { inspect: hover.fighter } };
  const { cell } = hover;
  if (cell === undefined) return resting;

  const order = { type: 'deploy', fighter, to: cell } as const;
  const refusal = refusalOf(table, order);
  const danger = refusal ? undefined : threatsAt(table, fighter, cell);
  const sightings = refusal ? undefined : sightingsFrom(table, fighter, cell, false);
  return {
    ...resting,
    overlay: {
      ...overlay,
      cursor: { cell, kind: refusal ? 'refused' : 'walk' },
      danger: danger && { ...danger, cell },
    },
    badges: sightingBadges(sightings ?? []),
    panel: {
      kind: 'cell',
      ...describeCell(table, cell),
      verb: refusal ? undefined : 'Place',
      danger,
      refusal,
      sightings,
      hazards: [],
    },
    click: refusal ? { refusal } : { order },
  };
}
