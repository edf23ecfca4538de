import { refusalOf } from '../../../battle/commands/handlers';
import { membersOf, nameOf, natureOf, occupantOf } from '../../../battle/queries/fighters';
import { mountOf, whyNotRide } from '../../../battle/riding/queries';
import type { Table } from '../../../battle/world';
import { describeCell } from '../cellReport';
import type { Guidance, Hover, Intent, Overlay } from '../guidance';
import { notesAmong } from '../notes';
import { type Foresee, outlookFrom } from '../outlook';
import { lookNote } from '../routeNotes';
import { guardedCells } from '../watchZones';
import { sightingBadges } from './guideMove';

export function guideDeployment(
  table: Table,
  side: number,
  intent: Intent,
  hover: Hover,
  foresee: Foresee = outlookFrom,
): Guidance {
  const { world } = table;
  const members = membersOf(world, side);
  const fighter = intent.target ?? members[0];
  const zone = world.zones[world.sides[side].team];
  const overlay: Overlay = {
    areas: [{ kind: 'zone', cells: zone }],
    preferred: new Set(zone),
    actor: fighter,
    guarded: guardedCells(table, fighter),
  };
  const resting: Guidance = { overlay, badges: [], confirm: { order: { type: 'ready', fighter } } };
  const mount = hover.fighter === undefined ? undefined : occupantOf(world, world.position[hover.fighter]);
  // Until somebody has been picked, a click on a mount picks the mount.
  if (
    intent.target !== undefined &&
    mount !== undefined &&
    natureOf(world, mount).seats &&
    !whyNotRide(world, fighter, mount)
  ) {
    const to = world.position[mount];
    const seating = { type: 'deploy', fighter, to } as const;
    const refusal = refusalOf(table, seating);
    const text = `Seats ${nameOf(world, fighter)} on ${nameOf(world, mount)}. To move the mount instead, pick its portrait.`;
    if (!refusal)
      return {
        ...resting,
        overlay: { ...overlay, cursor: { cell: to, kind: 'use' } },
        panel: {
          kind: 'cell',
          ...describeCell(table, to),
          headline: 'Board',
          verb: 'Board',
          hazards: [],
          notes: [{ about: 'rider', text }],
        },
        click: { order: seating },
      };
  }
  if (hover.fighter !== undefined && members.includes(hover.fighter))
    return { ...resting, click: { intent: { ...intent, target: hover.fighter } } };
  if (hover.fighter !== undefined) return { ...resting, click: { inspect: hover.fighter } };
  const { cell } = hover;
  if (cell === undefined) return resting;

  const order = { type: 'deploy', fighter, to: cell } as const;
  const refusal = refusalOf(table, order);
  const seat = mountOf(world, fighter);
  const outlook = refusal ? undefined : foresee(table, fighter, { cell });
  return {
    ...resting,
    overlay: {
      ...overlay,
      cursor: { cell, kind: refusal ? 'refused' : 'walk' },
      danger: outlook && { ...outlook.danger, cell },
    },
    badges: sightingBadges(outlook?.sightings ?? []),
    panel: {
      kind: 'cell',
      ...describeCell(table, cell),
      verb: refusal ? undefined : 'Place',
      ...outlook,
      awaited: !refusal && !outlook,
      refusal,
      hazards: [],
      notes: refusal
        ? []
        : notesAmong(
            seat !== undefined && {
              about: 'rider',
              text: `Takes ${nameOf(world, fighter)} off ${nameOf(world, seat)}.`,
            },
            lookNote(table, fighter, cell),
          ),
    },
    click: refusal ? { refusal } : { order },
  };
}
