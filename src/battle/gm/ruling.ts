// A ruling is the GM's command. It may come at any time between other commands, and the log marks it.
import { fighterSchema, statsSchema } from '../../content/gang';
import { gmModifierSchema } from '../../content/gmModifier';
import { z } from '../../content/zod';
import { BODY_STATES } from '../../rules/body';
import { audienceSchema } from '../audience';
import type { Refusal } from '../commands/command';
import type { Turn } from '../turn';
import type { Table } from '../world';

export const MAX_NARRATION = 5000;

const index = z.int().min(0);
const fighter = index;
const audience = audienceSchema;

const ruling = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const rulingSchema = z.discriminatedUnion('type', [
  ruling('addFighter', { side: index, recruit: fighterSchema, to: index }),
  /** It is no casualty, and no longer counts as one of its side. */
  ruling('removeFighter', { fighter }),
  /** A fighter who has left the board comes back. */
  ruling('moveFighter', { fighter, to: index }),
  ruling('setBody', { fighter, state: z.enum(BODY_STATES), wounds: index, fleshWounds: index }),
  ruling('setNerve', { fighter, broken: z.boolean() }),
  ruling('clearMark', { fighter, mark: z.string() }),
  ruling('setStats', { fighter, stats: statsSchema }),
  ruling('setAmmo', { fighter, slot: index, loaded: z.boolean() }),
  ruling('addModifier', { fighter, modifier: gmModifierSchema }),
  ruling('clearModifiers', { fighter }),
  /** `floor` and `piece` are a level file's characters. */
  ruling('setTerrain', { cells: z.array(index), floor: z.string().optional(), piece: z.string().optional() }),
  ruling('setCondition', { condition: z.string(), on: z.boolean() }),
  ruling('handOver', { fighters: z.array(fighter), controller: z.string() }),
  ruling('typeDice', { on: z.boolean() }),
  /** The seed is null in a copy that keeps it back. */
  ruling('freshDice', { seed: z.string().nullable() }),
  ruling('rollDice', { expression: z.string(), label: z.string(), audience }),
  ruling('narrate', { text: z.string(), audience }),
  /** Notes what has been taken off the end of the record. */
  ruling('rewind', { commands: index, dice: index }),
  ruling('endBattle', { winner: index.nullable() }),
]);

export type Ruling = z.output<typeof rulingSchema>;
export type RulingOf<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;

export interface Ruler<Type extends Ruling['type']> {
  check(table: Table, ruling: RulingOf<Type>): Refusal;
  run(turn: Turn, ruling: RulingOf<Type>): void;
}
