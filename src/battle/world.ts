import { type Cell, NOWHERE, type Terrain } from '../board/terrain';

import { isHandWeapon } from '../content/arms';
import type { Fighter } from '../content/gang';
import type { FireMode } from '../rules/attack/fireModes';
import { type Body, freshBody } from '../rules/body';
import type { EventOf } from './events';
import { gripFor } from './grips';
import type { Ruleset, Stride } from './hooks';
import { levelOf, type Setup } from './setup';

/** An index into every component table. */
export type FighterId = number;

export interface Arms {
  readonly held: readonly number[];
  /** The supplies that have run out, and a supply for each use of one that is counted. */
  readonly jammed: readonly number[];
  readonly used: readonly number[];
  readonly lost: readonly Omit<EventOf<'weaponLost'>, 'type' | 'fighter'>[];
}

export interface Gun {
  readonly slot: number;
  readonly mode: FireMode;
}

export interface Nerve {
  readonly broken: boolean;
  /** The side's casualty count when this fighter last tested. */
  readonly casualtiesSeen: number;
}

export interface Side {
  readonly name: string;
  readonly team: number;
  readonly casualties: number;
  readonly lostAtRoundStart: number;
  readonly retreated: boolean;
}

export const WALK = 4;
export const RUN = 8;
export const USUAL_STRIDE: Readonly<Stride> = { run: RUN, keeps: WALK };

export interface Activation {
  readonly fighter: FighterId;
  /** Cells moved so far. */
  readonly spent: number;
  readonly attacked: boolean;
  /** Fired a weapon that rules out moving afterwards. */
  readonly rooted: boolean;
  readonly rearmed: boolean;
  readonly disengaged: boolean;
  readonly stride: Readonly<Stride>;
}

/** Plain data. Entries are replaced, never edited, so a clone copies only the tables. */
export interface World {
  terrain: Terrain;
  readonly zones: readonly (readonly Cell[])[];
  readonly prize: readonly Cell[];
  readonly terms: Setup['terms'];
  sides: Side[];

  readonly fighter: readonly Fighter[];
  readonly side: readonly number[];
  readonly controller: readonly string[];
  position: Cell[];
  body: Body[];
  arms: Arms[];
  watch: (Gun | null)[];
  nerve: Nerve[];
  /** By mark. */
  afflictions: Readonly<Record<string, { by: FighterId; slot: number }>>[];
  /** The last round in which the fighter moved, and in which it fired at a charger. */
  movedIn: number[];
  reactedIn: number[];

  charges: readonly Omit<EventOf<'chargePlaced'>, 'type'>[];
  clouds: readonly Omit<EventOf<'smokeRose'>, 'type'>[];

  /** The side that is placing its fighters by hand. */
  deploying: number | null;
  round: number;
  order: readonly FighterId[];
  laterOrder: FighterId[] | null;
  /** The place in `order` of the latest activation this round, or -1. */
  turn: number;
  activation: Activation | null;
  result: Omit<EventOf<'battleEnded'>, 'type'> | null;
}

/** A world and the rules that it is played by. */
export interface Table {
  world: World;
  ruleset: Ruleset;
}

export function createWorld(setup: Setup): World {
  const { terrain, deployment, prize } = levelOf(setup);
  const fighter = setup.sides.flatMap(({ fighters }) => fighters);
  const side = setup.sides.flatMap(({ fighters }, index) => fighters.map(() => index));
  return {
    terrain,
    zones: deployment,
    prize,
    terms: setup.terms,
    sides: setup.sides.map(({ name, team }) => ({ name, team, casualties: 0, lostAtRoundStart: 0, retreated: false })),
    fighter,
    side,
    controller: side.map((index) => setup.sides[index].controller),
    position: fighter.map(() => NOWHERE),
    body: fighter.map(({ stats }) => freshBody(stats)),
    arms: fighter.map(({ weapons }) => ({
      held: weapons.some(isHandWeapon) ? gripFor(weapons, 0) : [],
      jammed: [],
      used: [],
      lost: [],
    })),
    watch: fighter.map(() => null),
    nerve: fighter.map(() => ({ broken: false, casualtiesSeen: 0 })),
    afflictions: fighter.map(() => ({})),
    charges: [],
    clouds: [],
    movedIn: fighter.map(() => 0),
    reactedIn: fighter.map(() => 0),
    deploying: null,
    round: 0,
    order: [],
    laterOrder: null,
    turn: -1,
    activation: null,
    result: null,
  };
}

export const cloneWorld = (world: World): World => ({
  ...world,
  sides: world.sides.slice(),
  position: world.position.slice(),
  body: world.body.slice(),
  arms: world.arms.slice(),
  watch: world.watch.slice(),
  nerve: world.nerve.slice(),
  afflictions: world.afflictions.slice(),
  movedIn: world.movedIn.slice(),
  reactedIn: world.reactedIn.slice(),
});
