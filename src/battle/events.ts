// An event is a fact, and carries its whole outcome.
import { FLOORS, PIECES } from '../board/tiles';
import { fighterSchema, statsSchema } from '../content/gang';
import { gmModifierSchema } from '../content/gmModifier';
import { PROP_KINDS } from '../content/props';
import { GOAL_KINDS } from '../content/scenario';
import { z } from '../content/zod';
import { FIRE_MODES } from '../rules/attack/fireModes';
import { BODY_STATES } from '../rules/body';
import { LINGERINGS, type Purpose, TONES, VERDICTS } from '../rules/roll';

import { LOSSES } from '../rules/sequence/sequence';
import { audienceSchema } from './audience';

const index = z.int().min(0);
const fighter = index;
const cell = z.int().min(-1);
const modifier = z.object({ label: z.string(), value: z.number() });
const traits = z.array(z.string()).readonly().default([]);
const gun = { slot: index, mode: z.enum(FIRE_MODES) };
const body = z.object({ state: z.enum(BODY_STATES), wounds: index, fleshWounds: index, marks: traits, spent: traits });
const nerve = { broken: z.boolean(), casualtiesSeen: index };
const slots = z.array(index).readonly();
const lingering = z.object({ marks: traits, how: z.enum(LINGERINGS) }).optional();
/** `supplies` are those that go with the weapon, and `to` is the other fighter. */
const loss = { slot: index, how: z.enum(LOSSES), supplies: z.array(index), to: fighter };

/** What a fighter can do with its hands, in place of an attack. */
export const DEED_IDS = [
  'take',
  'search',
  'wreck',
  'free',
  'escape',
  'board',
  'lift',
  'drop',
  'door',
  'smash',
  'draw',
] as const;
export type DeedId = (typeof DEED_IDS)[number];

/** Why a gun that has rounds left cannot fire. */
const stall = z.enum(['jammed', 'recharging']);
export type Stall = z.output<typeof stall>;

/** What an ability uses up. */
const COSTS = ['nothing', 'move', 'attack', 'activation'] as const;
export type Cost = (typeof COSTS)[number];

/** `text` follows the fighter's name, and comes before the target's. */
const told = {
  fighter,
  trait: z.string(),
  text: z.string().max(200),
  target: fighter.optional(),
  at: cell.optional(),
  slot: index.optional(),
};

export const purposeSchema = z.enum(Object.keys(VERDICTS) as Purpose[]);
export const thresholdSchema = z.object({
  need: z.int(),
  basis: modifier,
  modifiers: z.array(modifier),
  under: z.literal(true).optional(),
  reroll: z.string().optional(),
});

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const eventSchema = z.discriminatedUnion('type', [
  event('placed', { fighter, cell }),
  event('deploymentBegan', { side: index }),
  /** `later` is the order from the second round on, where that differs. */
  event('orderSet', { order: z.array(fighter), later: z.array(fighter).optional() }),
  /** `lost` is each side's count of fighters out or fled. */
  event('roundBegan', { round: index, lost: z.array(index) }),
  event('activated', { fighter, turn: index }),
  /** The active fighter's movement, where it is not the usual. */
  event('paced', {
    fighter,
    stride: z.object({
      run: z.number(),
      walk: z.number().optional(),
      keeps: z.number(),
      mark: z.string().optional(),
      moving: z.string().optional(),
      unable: z.string().optional(),
      noCharge: z.string().optional(),
    }),
  }),
  event('armed', { fighter, held: z.array(index).readonly() }),
  event('moved', {
    fighter,
    path: z.array(cell).min(1),
    gait: z.enum(['walk', 'run', 'charge', 'crawl', 'panic', 'stagger', 'hurled', 'drive', 'fly', 'tunnel']),
    cost: z.number(),
  }),
  /** `cost` is the movement that a jump uses, and 0 for an accident. */
  event('fell', { fighter, over: cell, landing: cell, storeys: index, cost: z.number() }),
  event('sprang', { fighter, to: cell, how: z.enum(['leap', 'grapnel', 'float']), cost: z.number() }),
  event('shot', {
    fighter,
    target: fighter,
    ...gun,
    range: z.enum(['short', 'long']),
    cover: z.literal([0, 1, 2]),
    reaction: z.enum(['watch', 'charge']).nullable(),
    rooted: z.boolean(),
    /** This target's share of a burst. */
    share: index.optional(),
  }),
  /** A template is aimed. */
  event('shotAt', { fighter, slot: index, at: cell, rooted: z.boolean() }),
  /** A template goes off: a blast at `at`, which is nowhere if it fell in a pit, or a cone towards it. */
  event('burst', {
    fighter,
    slot: index,
    at: cell,
    /** Where a cone starts, if not at the fighter. */
    from: cell.optional(),
    cells: z.array(cell),
    how: z.enum(['aimed', 'strayed', 'timed', 'accident']),
  }),
  /** The rolls that follow are for hits on `target` that needed no aim. */
  event('caught', { fighter, target: fighter, cause: z.string(), lingering }),
  /** It goes off when the order reaches `turn` in `round`. */
  event('chargePlaced', { fighter, slot: index, at: cell, round: index, turn: index }),
  event('chargeSpent', { charge: index }),
  /** It is set off from any of `cells`, and a cone of it spreads `towards` one. When it is found, it is set again. */
  event('trapSet', {
    fighter,
    slot: index,
    at: cell,
    towards: cell.optional(),
    cells: z.array(cell).readonly(),
    underfoot: z.literal(true).optional(),
    hidden: z.boolean(),
    round: index,
  }),
  event('trapGone', { fighter, at: cell }),
  /** A cloud of `gas` hides nothing. It is named by its trait, and came from the arm in that slot. */
  event('smokeRose', {
    fighter,
    at: cell,
    radius: z.number(),
    gas: z.object({ trait: z.string(), slot: index }).optional(),
  }),
  event('smokeCleared', { cloud: index }),
  /** The rolls and changes that follow are this ability's. */
  event('abilityUsed', { ...told, takes: z.enum(COSTS) }),
  /** A rule makes something happen that no other event tells of. */
  event('befell', told),
  event('treated', { fighter, target: fighter }),
  event('fought', { fighter, target: fighter, charging: z.boolean(), tactic: z.string().optional() }),
  event('finishedOff', { fighter, target: fighter }),
  event('rolled', {
    fighter,
    purpose: purposeSchema,
    faces: z.array(index),
    sides: index,
    source: z.enum(['seeded', 'scripted', 'typed']),
    verdict: z.enum(Object.values(VERDICTS).flat()),
    threshold: thresholdSchema.optional(),
    parts: z.array(modifier).optional(),
    cause: z.string().optional(),
    total: z.number().optional(),
    suffered: z.literal(true).optional(),
    words: z.string().max(200).optional(),
    lingering,
    reading: z.object({ text: z.string().max(60), tone: z.enum(TONES) }).optional(),
  }),
  /** `casualties` is the new count for the fighter's side. */
  event('bodyChanged', {
    fighter,
    body,
    casualties: index,
  }),
  /** Which weapon gave the fighter a mark. */
  event('afflicted', { fighter, mark: z.string(), by: fighter, slot: index }),
  event('left', { fighter, how: z.enum(['out', 'fled', 'withdrew', 'retreated', 'removed', 'escaped']) }),
  /** A stall must be ended so many `times`, or once. */
  event('jammed', { fighter, slot: index, stall: stall.optional(), times: z.int().min(1).max(9).optional() }),
  /** `rounds` are taken from a magazine. */
  event('expended', { fighter, slot: index, left: index, rounds: z.int().min(1).max(1000).optional() }),
  event('weaponLost', { fighter, ...loss }),
  event('weaponRecovered', { fighter, slot: index }),
  event('watchSet', { fighter, ...gun }),
  event('watchEnded', { fighter }),
  event('disengaged', { fighter }),
  event('nerveChanged', { fighter, ...nerve }),
  event('activationEnded', { fighter }),
  event('roundEnded', { round: index }),
  event('sideRetreated', { side: index, reason: z.enum(['bottled', 'nobodyStanding', 'chose']) }),
  /** `winner` is a team, or null for a draw. */
  event('battleEnded', {
    winner: index.nullable(),
    reason: z.enum(['lastTeam', 'prize', 'losses', 'even', 'called', 'goal', 'outlasted', 'ahead', 'stranded']),
    goal: z.enum(GOAL_KINDS).optional(),
  }),

  /** The rolls and changes that follow are this deed's. `slot` is the weapon that smashes. */
  event('deedBegan', { fighter, deed: z.enum(DEED_IDS), at: cell, slot: index.optional() }),
  event('groundMarked', { kind: z.enum(['base', 'exit']), team: index, cells: z.array(index) }),
  /** It takes the next number. `fighter` is who a cage holds. */
  event('propPlaced', { kind: z.enum(PROP_KINDS), cell, fighter: fighter.optional() }),
  event('propMoved', { prop: index, fighter, how: z.enum(['taken', 'dropped', 'banked']), cell }),
  event('propDone', { prop: index, fighter }),
  event('checkpointPassed', { prop: index, fighter }),
  event('baseHeld', { rounds: index }),
  event('breached', { fighter }),
  /** The stand-off ends. */
  event('drew', { fighter, cracked: z.boolean() }),
  event('carried', { fighter, carrier: fighter, how: z.enum(['mounted', 'lifted', 'latched']) }),
  event('alighted', { fighter, cell }),
  event('stealthBegan', { fighters: z.array(fighter) }),
  event('spotted', { fighter }),
  event('alarmRaised', { cause: z.string() }),

  /** Marks a GM's override, whose effects are other events. With a fighter, the text follows its name. */
  event('ruled', { text: z.string(), fighter: fighter.optional() }),
  event('narrated', { text: z.string(), audience: audienceSchema }),
  event('diceThrown', {
    expression: z.string(),
    label: z.string(),
    audience: audienceSchema,
    handfuls: z.array(z.object({ sides: index, faces: z.array(index) })),
    total: z.number(),
  }),
  /** The recruit takes the next id. */
  event('enlisted', { side: index, recruit: fighterSchema, controller: z.string() }),
  /** `later` is its place from the second round on, where that order differs. */
  event('queued', { fighter, place: index, later: index.optional() }),
  event('statsSet', { fighter, stats: statsSchema }),
  event('modifiersSet', { fighter, modifiers: z.array(gmModifierSchema) }),
  /** With `stall`, only one of those is ended. */
  event('reloaded', { fighter, slot: index, stall: stall.optional() }),
  event('terrainSet', {
    cells: z.array(index),
    floor: z.enum(Object.keys(FLOORS)).optional(),
    piece: z.enum(Object.keys(PIECES)).optional(),
    /** Absent for a ruling. */
    cause: z.enum(['door', 'smashed', 'fire', 'wreck']).optional(),
  }),
  event('conditionsSet', { conditions: z.array(z.string()) }),
  event('handedOver', { fighters: z.array(fighter), controller: z.string() }),
  event('typingSet', { on: z.boolean() }),

  /** These two are only in one team's view of a battle. An enemy comes into sight as it now is. */
  event('sighted', {
    fighter,
    cell,
    body,
    stats: statsSchema,
    nerve: z.object(nerve),
    arms: z.object({
      held: slots,
      jammed: slots,
      used: slots,
      lost: z.array(z.object(loss)).readonly(),
      stalls: z
        .array(z.object({ slot: index, stall }))
        .readonly()
        .optional(),
    }),
    watch: z.object(gun).nullable(),
    carrier: fighter.optional(),
    movedIn: index.optional(),
  }),
  event('lostSight', { fighter }),
]);

export type BattleEvent = z.output<typeof eventSchema>;
export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

/** One entry for every kind of event, so that a new kind does not compile until it is decided. */
export type EventTable<Context, Result> = {
  [Type in BattleEvent['type']]: (event: EventOf<Type>, context: Context) => Result;
};

export const consult = <Context, Result>(table: EventTable<Context, Result>, event: BattleEvent, context: Context) =>
  (table[event.type] as (event: BattleEvent, context: Context) => Result)(event, context);

export const rollsDice = (event: BattleEvent) => event.type === 'rolled' && event.faces.length > 0;

/** The GM's hand on the battle: a ruling that changed it, or dice that the game did not roll. */
export const isOverride = (event: BattleEvent) =>
  event.type === 'ruled' || (event.type === 'rolled' && event.source === 'typed');
