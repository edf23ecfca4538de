// A command is a wish: it is checked, and then refused with a reason or turned into events.
import { z } from '../../content/zod';
import { FIRE_MODES } from '../../rules/attack/fireModes';
import { DEED_IDS } from '../events';
import type { Turn } from '../turn';
import type { Table } from '../world';

const index = z.int().min(0);
const gun = { slot: index, mode: z.enum(FIRE_MODES) };
const held = z.array(index).readonly();

/** The id of a trait that the fighter chooses to use. */
const tactic = z.string().optional();

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), fighter: index, ...shape });

export const commandSchema = z.discriminatedUnion('type', [
  command('deploy', { to: index }),
  /** Ends the deployment of this fighter's side. */
  command('ready', {}),
  command('arm', { held }),
  command('move', { to: index }),
  command('jump', { to: index }),
  /** `others` share a sustained burst with the target. */
  command('shoot', { target: index, ...gun, others: z.array(index).readonly().optional() }),
  /** Aims a template, or places a charge. */
  command('shootAt', { slot: index, at: index }),
  command('watch', gun),
  command('charge', { target: index, to: index, held, tactic }),
  command('fight', { target: index, held, tactic }),
  command('finishOff', { target: index }),
  command('treat', { target: index }),
  command('deed', { deed: z.enum(DEED_IDS), at: index }),
  command('ability', { ability: z.string(), at: index, slot: index.optional() }),
  command('disengage', {}),
  command('withdraw', {}),
  /** Takes this fighter's whole side out of the battle. */
  command('retreat', {}),
  command('end', {}),
  /** One of the pending question's choices. */
  command('answer', { choice: index.nullable() }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** A sentence that a player can read, or undefined when nothing stands in the way. */
export type Refusal = string | undefined;

export interface Handler<Type extends Command['type']> {
  check(table: Table, command: CommandOf<Type>): Refusal;
  run(turn: Turn, command: CommandOf<Type>): void;
}
