import { type Cell, NOWHERE, type Terrain } from '../board/terrain';

import { isHandWeapon } from '../content/arms';
import type { Fighter } from '../content/gang';
import type { Objective } from '../content/level';
import type { PropKind } from '../content/props';
import type { Scenario } from '../content/scenario';
import type { FireMode } from '../rules/attack/fireModes';
import { type Body, freshBody } from '../rules/body';
import type { Audience } from './audience';
import type { EventOf, Stall } from './events';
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
  /** Each also has an entry in `jammed`. */
  readonly stalls?: readonly { slot: number; stall: Stall }[];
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
  readonly personality?: string;
  readonly wild?: true;
  readonly casualties: number;
  readonly lostAtRoundStart: number;
  readonly retreated: boolean;
}

/** It hinders nobody: a fighter may stand in its cell. */
export interface Prop {
  readonly kind: PropKind;
  /** Nowhere while it is carried, and once it has been carried off. */
  readonly cell: Cell;
  readonly carrier: FighterId | null;
  /** Who searched, wrecked or opened it, or carried it off. */
  readonly doneBy: FighterId | null;
}

/** Cells that matter to a scenario: the base that a team defends, or its way out. */
export interface Ground {
  readonly kind: 'base' | 'exit';
  readonly team: number;
  readonly cells: readonly Cell[];
}

export type Trap = Omit<EventOf<'trapSet'>, 'type'>;

export const WALK = 4;
export const RUN = 8;
export const USUAL_STRIDE: Readonly<Stride> = { run: RUN, keeps: WALK };

export const walkOf = ({ walk = WALK }: Readonly<Stride> = USUAL_STRIDE) => walk;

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
  /** The rule behind a test of its mind or its bonds that it has failed, such as Stupidity. */
  readonly failed?: string;
}

/** Plain data. Entries are replaced, never edited, so a clone copies only the tables. */
export interface World {
  terrain: Terrain;
  readonly zones: readonly (readonly Cell[])[];
  readonly prize: readonly Cell[];
  readonly objectives: Readonly<Record<Objective, readonly Cell[]>>;
  readonly scenario: Scenario | null;
  terms: Setup['terms'];
  sides: Side[];

  /** These seldom change, so a change replaces the whole table. */
  fighter: readonly Fighter[];
  side: readonly number[];
  controller: readonly string[];
  initiative: readonly number[];
  /** Those that the GM has taken out, and those that a team's view has lost sight of. Both are nowhere. */
  removed: readonly FighterId[];
  unseen: readonly FighterId[];

  /** Those that the enemy has not spotted. */
  hidden: readonly FighterId[];
  /** What each fighter rides, or who carries it. The two share a cell. */
  carrier: readonly (FighterId | null)[];

  position: Cell[];
  /** Where it last stood, so that the fallen can lie there. */
  lastCell: Cell[];
  body: Body[];
  arms: Arms[];
  watch: (Gun | null)[];
  nerve: Nerve[];
  /** By mark. */
  afflictions: Readonly<Record<string, { by: FighterId; slot: number }>>[];
  /** The last round in which the fighter moved, and in which it fired at a charger. */
  movedIn: number[];
  reactedIn: number[];

  props: readonly Prop[];
  grounds: readonly Ground[];
  /** The prisoner, until its cage is opened. */
  caged: FighterId | null;
  escaped: readonly FighterId[];
  /** A vehicle for each checkpoint that it has passed. */
  passes: readonly FighterId[];
  /** The rounds in a row that the attackers have ended in control of the base. */
  held: number;
  breached: boolean;
  /** Null unless somebody is stealing in. */
  alarm: boolean | null;
  standOff: boolean;
  charges: readonly Omit<EventOf<'chargePlaced'>, 'type'>[];
  traps: readonly Trap[];
  clouds: readonly Omit<EventOf<'smokeRose'>, 'type'>[];

  /** The GM types in each roll. */
  typing: boolean;
  /** How many dice expressions have been rolled for each audience. */
  freeRolls: Readonly<Partial<Record<Audience, number>>>;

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

export const freshArms = ({ weapons }: Fighter): Arms => ({
  held: weapons.some(isHandWeapon) ? gripFor(weapons, 0) : [],
  jammed: [],
  used: [],
  lost: [],
});

/** Gives a fighter the next id, and an entry in every table. */
export function enlist(world: World, side: number, fighter: Fighter, controller: string) {
  world.fighter = [...world.fighter, fighter];
  world.side = [...world.side, side];
  world.controller = [...world.controller, controller];
  world.initiative = [...world.initiative, 0];
  world.carrier = [...world.carrier, null];
  world.position.push(NOWHERE);
  world.lastCell.push(NOWHERE);
  world.body.push(freshBody(fighter.stats));
  world.arms.push(freshArms(fighter));
  world.watch.push(null);
  world.nerve.push({ broken: false, casualtiesSeen: world.sides[side].casualties });
  world.afflictions.push({});
  world.movedIn.push(0);
  world.reactedIn.push(0);
}

export function createWorld(setup: Setup): World {
  const { terrain, deployment, prize, objectives } = levelOf(setup);
  const world: World = {
    terrain,
    zones: deployment,
    prize,
    objectives,
    scenario: setup.scenario ?? null,
    terms: setup.terms,
    sides: setup.sides.map(({ name, team, personality, wild }) => ({
      name,
      team,
      ...(personality && { personality }),
      ...(wild && { wild }),
      casualties: 0,
      lostAtRoundStart: 0,
      retreated: false,
    })),
    fighter: [],
    side: [],
    controller: [],
    initiative: [],
    removed: [],
    unseen: [],
    hidden: [],
    carrier: [],
    position: [],
    lastCell: [],
    body: [],
    arms: [],
    watch: [],
    nerve: [],
    afflictions: [],
    props: [],
    grounds: [],
    caged: null,
    escaped: [],
    passes: [],
    held: 0,
    breached: false,
    alarm: null,
    standOff: setup.scenario?.standOff ?? false,
    charges: [],
    traps: [],
    clouds: [],
    movedIn: [],
    reactedIn: [],
    typing: false,
    freeRolls: {},
    deploying: null,
    round: 0,
    order: [],
    laterOrder: null,
    turn: -1,
    activation: null,
    result: null,
  };
  for (const [side, { fighters, controller }] of setup.sides.entries())
    for (const fighter of fighters) enlist(world, side, fighter, controller);
  return world;
}

export function cloneWorld(world: World): World {
  // Assigning afterwards is several times quicker in Node than listing these in the literal.
  const clone = { ...world };
  clone.sides = world.sides.slice();
  clone.position = world.position.slice();
  clone.lastCell = world.lastCell.slice();
  clone.body = world.body.slice();
  clone.arms = world.arms.slice();
  clone.watch = world.watch.slice();
  clone.nerve = world.nerve.slice();
  clone.afflictions = world.afflictions.slice();
  clone.movedIn = world.movedIn.slice();
  clone.reactedIn = world.reactedIn.slice();
  return clone;
}
