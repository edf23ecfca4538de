// Work done by hand, and what it does to the scenery.
import type { Spot } from '../../art/projection';
import type { DeedId, EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import { pieceAt } from '../../board/terrain';
import { FAMILIES, soundOf } from '../effects/weapons/families';
import { familyOf } from '../effects/weapons/ordnance';
import { weaponOf } from './fighting';
import { above, armIn, concludeAttack, figureOf, frameSpots, type Moment, sound } from './moment';
import { deliver, makeReady } from './ordnance';

type Begun = EventOf<'deedBegan'>;

const MS = { kneeling: 700, aim: 140, betweenBlows: 130, hulk: 260 };
/** How high on a piece it is struck, and how high over it a miss flies, in pixels. */
const HEIGHT = { struck: 36, missed: 130 };

async function batter({ fighter }: Begun, moment: Moment, spot: Spot, slot: number | null) {
  const figure = figureOf(moment, fighter);
  const family = slot === null ? 'blunt' : familyOf(armIn(moment, { fighter, slot }));
  sound(moment, 'swing', fighter);
  await figure.strike(spot, slot);
  sound(moment, soundOf(family), spot);
  moment.scenery.effects.blow(family, figure.chest, above(spot, HEIGHT.struck));
  moment.scenery.rig.shake(FAMILIES[family].force * 0.3);
  await moment.scenery.pacer.play(MS.betweenBlows);
}

/** It stays on its knees while the dice fall. */
function rummage({ fighter }: Begun, moment: Moment, spot: Spot) {
  sound(moment, 'search', spot);
  return figureOf(moment, fighter).tend(spot, MS.kneeling);
}

const stoop = ({ fighter }: Begun, moment: Moment, spot: Spot) => figureOf(moment, fighter).tend(spot);

/** The rest are shown by the events that follow them. */
const DEEDS: Partial<Record<DeedId, (event: Begun, moment: Moment, spot: Spot) => unknown>> = {
  take: stoop,
  lift: stoop,
  search: rummage,
  free: rummage,
  drop: ({ fighter }, moment) => figureOf(moment, fighter).duck(),
  door: ({ fighter }, moment, spot) => figureOf(moment, fighter).strike(spot, 'heave'),
  async wreck(event, moment, spot) {
    const slot = weaponOf(moment, event.fighter);
    await batter(event, moment, spot, slot);
    await batter(event, moment, spot, slot);
  },
  smash(event, moment, spot) {
    const { fighter, slot = 0 } = event;
    if (armIn(moment, { fighter, slot }).kind === 'melee') return batter(event, moment, spot, slot);
    makeReady(moment, { fighter, slot }, spot);
    return moment.scenery.pacer.play(MS.aim);
  },
};

export async function beginDeed(event: Begun, moment: Moment) {
  const spot = moment.scenery.view.spotOf(event.at);
  await concludeAttack(moment);
  moment.scenery.deed = event;
  await frameSpots(moment, [figureOf(moment, event.fighter).spot, spot]);
  await DEEDS[event.deed]?.(event, moment, spot);
}

export async function shootPiece({ fighter, slot = 0, at }: Begun, moment: Moment, hits: boolean) {
  const spot = moment.scenery.view.spotOf(at);
  await deliver(moment, { fighter, slot }, spot, above(spot, hits ? HEIGHT.struck : HEIGHT.missed));
  sound(moment, hits ? 'hit' : 'ricochet', spot);
}

/** The stage itself changes the pieces, and raises their dust. */
export async function changeGround({ cells, cause }: EventOf<'terrainSet'>, moment: Moment) {
  const { scenery, after } = moment;
  const { view, rig, effects, troupe, pacer } = scenery;
  if (!cause || !after.round) return;
  const [cell] = cells;
  const spot = view.spotOf(cell);
  sound(moment, ({ door: 'door', smashed: 'crumble', fire: 'ignite', wreck: 'clatter' } as const)[cause], spot);
  if (cause === 'smashed') rig.shake(pieceAt(moment.before.terrain, cell).cover * 0.6);
  if (cause !== 'wreck') return;
  effects.impact('douse', above(spot, HEIGHT.struck));
  effects.impact('dust', view.pointIn(cell));
  await pacer.play(MS.hulk);
  for (const [id, last] of after.lastCell.entries())
    if (last === cell && !isOnBoard(after, id)) troupe.showOne(after, id);
}
