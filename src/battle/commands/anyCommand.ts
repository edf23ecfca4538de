// Everything that can be sent to a battle: a fighter's command, a GM's ruling, or dice that the GM has typed.
import { z } from '../../content/zod';
import { rulingSchema } from '../gm/ruling';
import { commandSchema } from './command';

/** Answers a roll that is waiting. Null lets the game roll it. */
const facesSchema = z.object({ type: z.literal('faces'), faces: z.array(z.int()).nullable() });

export const anyCommandSchema = z.discriminatedUnion('type', [
  ...commandSchema.options,
  ...rulingSchema.options,
  facesSchema,
]);
export type AnyCommand = z.output<typeof anyCommandSchema>;

export type Answer = Extract<AnyCommand, { type: 'answer' | 'faces' }>;

export const isAnswer = (command: AnyCommand | null): command is Answer =>
  command?.type === 'answer' || command?.type === 'faces';

export const contentOf = (answer: Answer) => (answer.type === 'answer' ? answer.choice : answer.faces);
