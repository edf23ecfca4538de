// An assailant and its quarry as an attack finds them. The odds between two fighters are kept for the whole battle.

import type { Choice } from '../../battle/questions';
import type { Table, World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import type { Body } from '../../rules/body';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import type { Blow } from './blow';
import { meeting } from './openings';

/** The quarry, between one attack and the next. */
export interface Plight {
  cell: Cell;
  body: Body;
  /** Equal for equal bodies. */
  health: string;
  /** The cells of the enemies who engage it, in order. */
  crowd: readonly Cell[];
  movedIn: number;
  reactedIn: number;
}

/** What has been worked out for two fighters in one state of health and arms. */
interface Pairing {
  /** By the kind of attack, and then by the quarry's health. */
  blows: Map<string, Map<string, Blow | undefined>>;
  replies: Map<string, Choice>;
}
const byBattle = new WeakMap<World['fighter'], Map<string, Pairing>>();
const byAssailant = new WeakMap<Assailant, Pairing>();

export const pairingOf = (assailant: Assailant) =>
  remember(byAssailant, assailant, () => {
    const { id, quarry, table, guns, mobileGuns, styles, pile } = assailant;
    const { fighter, body, arms, nerve } = table.world;
    const key = JSON.stringify([
      id,
      body[id],
      arms[id],
      guns,
      mobileGuns,
      pile.map((each) => [each, body[each], table.world.carrier[each]]),
      styles,
      quarry,
      arms[quarry],
      nerve[quarry].broken,
    ]);
    const pairings = remember(byBattle, fighter, () => new Map());
    return remember(pairings, key, () => ({ blows: new Map(), replies: new Map() }));
  });

export const blowsOf = ({ blows }: Pairing, kind: string) => remember(blows, kind, () => new Map());

export function stage(assailant: Assailant, { cell, body, movedIn, reactedIn }: Plight, from: Cell): Table {
  const table = meeting(assailant, cell, from);
  table.world.body[assailant.quarry] = body;
  table.world.movedIn[assailant.quarry] = movedIn;
  table.world.reactedIn[assailant.quarry] = reactedIn;
  return table;
}
