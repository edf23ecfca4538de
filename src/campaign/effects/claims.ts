// Finding a territory, and keeping it.
import { z } from '../../content/zod';
import { AVERAGE_DICE } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';
import { offer } from '../choices';
import { HEAT, rivalsOf } from '../gangs/standing';
import { tell } from '../journal';
import { routeBetween } from '../map/routes';
import { addTerritory, handOver, kindOf, territoryName } from '../map/territories';
import { type Effect, effectsSchema, type Scope } from '../state/effect';
import type { Territory } from '../state/gang';
import { gangOf, rollFor, type Step } from '../step';
import { tableOf } from '../tables/rolling';
import { rowAt } from '../tables/table';
import { effect, run } from './run';

/** Dropped if the gang no longer has what it found. */
function onFind<Shape extends z.ZodRawShape>(
  shape: Shape,
  act: (step: Step, scope: Scope, find: Territory, given: z.output<z.ZodObject<Shape>>) => void,
) {
  return effect(shape, (step, scope, given) => {
    const find = step.campaign.territories.find(({ id, owner }) => id === scope.territory && owner === scope.gang);
    if (find) act(step, scope, find, given);
  });
}

function optionFor(step: Step, kind: string, effects: Effect[]) {
  const { name, income, rule = '' } = kindOf(step, { kind });
  return {
    label: name,
    hint: `${income} a week. ${rule}`.trim(),
    appeal: rollExpression(income, AVERAGE_DICE).total,
    effects,
  };
}

export const CLAIM_EFFECTS = {
  /** With no kind, the gang chooses. A search has complications, unless the scope says that it was `lucky`. */
  territory: effect({ kind: z.string().optional(), after: effectsSchema }, (step, scope, { kind, after }) => {
    const gang = gangOf(step, scope.gang);
    if (!kind) {
      const options = step.rules.territories.map(({ id }) =>
        optionFor(step, id, [{ do: 'territory', kind: id, after }]),
      );
      return offer(step, scope, 'The settlers are in your debt. What do they turn their hands to?', options);
    }
    const found = addTerritory(step, gang, kind, scope.place ?? gang.home);
    const own = { ...scope, territory: found.id };
    gang.heat += HEAT.territory;
    tell(step, own, `The gang claims ${territoryName(step, found)}.`, { tone: 'good', notable: true });
    if (!scope.values?.lucky) run(step, own, after);
  }),

  /** A roll for a territory, with no complications. */
  windfall: effect({}, (step, scope) =>
    run(step, { ...scope, values: { ...scope.values, lucky: 1 } }, [{ do: 'roll', table: 'search' }]),
  ),

  loseFind: onFind({}, (step, scope, find) => {
    tell(step, scope, `The gang has to give up ${territoryName(step, find)}.`, { tone: 'bad', notable: true });
    handOver(step, find, null);
    run(step, scope, [{ do: 'heat', by: -HEAT.territory }]);
  }),

  followed: onFind({}, (step, scope, find) => {
    find.once = true;
    tell(step, scope, 'It will pay once, and then be lost.', { tone: 'bad' });
  }),

  /** A second roll, and the choice of the two. */
  secondFind: onFind({}, (step, scope, find) => {
    const table = tableOf(step, 'search');
    const total = rollFor(step, table.die);
    const { id, name } = rowAt(table, total);
    const kinds = id ? [id] : step.rules.territories.map((kind) => kind.id);
    tell(step, scope, `The second find: ${name}.`, { roll: { label: table.name, die: table.die, total, row: name } });
    const options = [...new Set([find.kind, ...kinds])].map((kind) => optionFor(step, kind, [{ do: 'becomes', kind }]));
    if (options.length < 2) return tell(step, scope, 'It is the same again, so there is nothing to choose.');
    offer(
      step,
      scope,
      `The gang can hold only one of the two. Keep ${territoryName(step, find)}, or take the other?`,
      options,
    );
  }),

  becomes: onFind({ kind: z.string() }, (_, __, find, { kind }) => {
    find.kind = kind;
  }),

  /** It turns out to be the nearest rival's. The gang remembers where it is. */
  trespass: onFind({ after: effectsSchema }, (step, scope, find, { after }) => {
    const distance = ({ home }: { home: string }) => routeBetween(step, home, find.place).length;
    const [owner] = rivalsOf(step, gangOf(step, scope.gang))
      .filter(({ survivors }) => !survivors)
      .sort((a, b) => distance(a) - distance(b));
    if (!owner) return;
    tell(step, scope, `The ${owner.name} got to ${territoryName(step, find)} first.`, { tone: 'bad' });
    handOver(step, find, owner);
    run(step, { ...scope, foe: owner.id }, after);
  }),
};
