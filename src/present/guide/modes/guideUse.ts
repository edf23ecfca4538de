import { pieceAt } from '../../../board/terrain';
import { deedVerb } from '../../deeds';
import { arrivedBy } from '../arrival';
import { hazardsOn } from '../cellReport';
import { type Gesture, type Guidance, type Hover, type Intent, NO_OVERLAY } from '../guidance';
import { oddsOfUse } from '../odds/oddsOfUse';
import { standAfter } from '../outlook';
import { pathOf } from '../pathOf';
import type { Prospects } from '../prospects';
import { approachText, perilsOn, routeNotes } from '../routeNotes';
import type { Use } from '../uses';

/** What a click on a cell means, if not a move. An open door and the way out are for walking into. */
export function naturalUse({ uses, table: { world }, fighter }: Prospects, { cell, fighter: pointed }: Hover) {
  if (pointed === fighter) return;
  return uses.byHand.find(
    ({ order: { deed, at } }) =>
      at === cell &&
      !['escape', 'drop', 'draw'].includes(deed) &&
      (deed !== 'door' || pieceAt(world.terrain, at).id === 'door'),
  );
}

const intentOf = ({ label }: Use): Intent => ({ action: 'use', variant: label });

export function guideUse(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { table, fighter, uses, walk } = prospects;
  const { world } = table;
  const chosen = intent.action === 'use';
  const all = chosen ? [...uses.byHand, ...uses.smashes] : uses.byHand;
  const picked = chosen ? (all.find(({ label }) => label === intent.variant) ?? uses.listed[0]) : undefined;
  const isPointed = (use: Use | undefined) => use?.order.at === hover.cell;
  const use = (chosen ? ([picked, ...all].find(isPointed) ?? picked) : naturalUse(prospects, hover)) as Use;
  const { order, route } = use;
  const oddsOf = (each: Use) => oddsOfUse(arrivedBy(table, fighter, each.route), each.order);
  const { notes, ...odds } = oddsOf(use);
  const isSmash = (each: Use) => each.order.deed === 'smash';
  const listed = uses.listed.map((each) => (isSmash(each) && isSmash(use) ? use : each));
  const running = Boolean(route && route.cost > walk);
  const hazards = route ? hazardsOn(table, fighter, route) : [];
  const confirm: Gesture = { order, by: route?.cell };
  const locked = use === picked;
  const cells = all.map((each) => each.order.at);
  const outlook =
    route && order.deed !== 'escape' ? prospects.foresee(table, fighter, standAfter(prospects, route)) : undefined;
  return {
    overlay: {
      ...NO_OVERLAY,
      areas: [{ kind: 'use', cells }],
      preferred: new Set(cells),
      path: route && pathOf(world, fighter, route, 'walk'),
      cursor:
        hover.cell === undefined || isPointed(use)
          ? { cell: order.at, kind: 'use' }
          : { cell: hover.cell, kind: 'refused' },
      hazards: [...hazards.map(({ cell }) => cell), ...(route ? perilsOn(table, fighter, route, running) : [])],
      breaks: isSmash(use) ? [order.at] : [],
      danger: route && outlook && { ...outlook.danger, cell: route.cell },
    },
    badges: [],
    panel: {
      kind: 'deed',
      ...odds,
      title: use.label,
      place: route ? approachText(table, fighter, route) : 'In place of an attack',
      notes: [...(route ? routeNotes(table, fighter, route, running) : []), ...notes],
      hazards,
      variants:
        chosen && listed.length > 1
          ? listed.map((each) => ({
              label: each.label,
              chosen: each.label === use.label,
              hurt: oddsOf(each).chance?.value,
              intent: intentOf(each),
            }))
          : [],
      verb: deedVerb(world, order),
      hovered: !locked,
    },
    click: isPointed(use) ? (locked ? confirm : { intent: intentOf(use) }) : { intent: { action: 'move' } },
    confirm,
  };
}
