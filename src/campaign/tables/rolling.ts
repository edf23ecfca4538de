// The one table engine. A roll may wait for the GM, then for a second chance, before its row takes effect.

import { z } from '../../content/zod';
import { choose, offer } from '../choices';
import { amount, effect, run } from '../effects/run';
import { tell, worded } from '../journal';
import type { Scope } from '../state/effect';
import { choiceOf, type Game, gangOf, insist, refuse, rollFor, type Step } from '../step';
import { keepLabel } from '../stockLines';
import { rowAt } from './table';

const terms = {
  table: z.string(),
  modifier: z.int().default(0),
  /** The ids of rows that are rolled again. */
  without: z.array(z.string()).default([]),
  /** A bad row may be rolled again. If that gives the row `spares`, it is rolled once more. */
  second: z.strictObject({ cause: z.string(), token: z.string().optional(), spares: z.string().optional() }).optional(),
  spares: z.string().optional(),
};
type Terms = z.output<z.ZodObject<typeof terms>>;

export const tableOf = ({ rules }: Game, id: string) =>
  Object.hasOwn(rules.tables, id) ? rules.tables[id] : refuse(`There is no table called "${id}".`);

function totalFor(step: Step, { table: id, modifier, without, spares }: Terms) {
  const table = tableOf(step, id);
  const idAt = (total: number) => rowAt(table, total).id ?? '';
  function cast(): number {
    const total = rollFor(step, table.die) + modifier;
    return without.includes(idAt(total)) ? cast() : total;
  }
  const total = cast();
  return idAt(total) === spares ? cast() : total;
}

function land(step: Step, scope: Scope, given: Terms, total: number) {
  const { second, table: id } = given;
  const table = tableOf(step, id);
  const { name, text, tone, effects } = rowAt(table, total);
  const isDire = tone === 'dire';
  if (second && (isDire || tone === 'bad'))
    return offer(step, scope, worded(step, scope, `{name} rolls ${total} on the ${table.name} table: ${name}.`), [
      { label: keepLabel(name), hint: text, effects: [{ do: 'row', table: id, total }] },
      {
        label: `Roll again (${second.cause})`,
        hint: 'The second result stands.',
        token: second.token,
        appeal: isDire ? 1 : -1,
        effects: [{ ...given, do: 'roll', times: 1, second: undefined, spares: second.spares }],
      },
    ]);
  if (text)
    tell(step, scope, worded(step, scope, text), {
      roll: { label: table.name, die: table.die, total, row: name },
      ...(tone !== 'plain' && { tone, notable: true }),
    });
  run(step, scope, effects);
}

function roll(step: Step, scope: Scope, given: Terms) {
  const { holdRolls, players } = step.campaign;
  const total = totalFor(step, given);
  if (!holdRolls || !players.some(({ gang, left }) => gang === scope.gang && !left))
    return land(step, scope, given, total);
  const table = tableOf(step, given.table);
  const { name, text } = rowAt(table, total);
  const { times: _, ...kept } = given as Terms & { times?: unknown };
  const who = scope.member || scope.party ? worded(step, scope, '{name}') : gangOf(step, scope.gang).name;
  const options = [
    { label: `Accept: ${name}`, hint: text, effects: [{ ...kept, do: 'row', total }] },
    {
      label: 'Roll again',
      effects: [
        {
          do: 'note',
          text: `The GM rolls again on the ${table.name} table for {name}, in place of ${total} (${name}).`,
          ruling: true,
        },
        { ...kept, do: 'roll' },
      ],
    },
  ];
  offer(step, scope, `${table.name} for ${who}: ${total}.`, options, { table: given.table, total });
}

export const TABLE_EFFECTS = {
  roll: effect({ ...terms, times: amount.default(1) }, (step, scope, given) => {
    for (let left = rollFor(step, given.times); left > 0; left--) roll(step, scope, given);
  }),
  row: effect({ ...terms, total: z.int() }, (step, scope, { total, ...given }) => land(step, scope, given, total)),
};

export const rollOn = (step: Step, scope: Scope, table: string, given: Partial<Terms> & { times?: number } = {}) =>
  run(step, scope, [{ do: 'roll', table, ...given }]);

/** The GM chooses the row of a roll that is waiting. */
export function pickRow(step: Step, { choice: id, total }: { choice: string; total: number }) {
  const choice = choiceOf(step, id);
  insist(choice.held, 'That is not a roll on a table.');
  const table = tableOf(step, choice.held.table);
  const text = `The GM chooses ${rowAt(table, total).name} on the ${table.name} table, in place of ${choice.held.total}.`;
  tell(step, choice.scope, text, { ruling: true });
  choice.options = [{ label: '', effects: [{ do: 'row', table: choice.held.table, total }] }];
  choose(step, { choice: id, option: 0 });
}
