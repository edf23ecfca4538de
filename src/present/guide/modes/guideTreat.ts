import { nameOf } from '../../../battle/queries/fighters';
import { capitalised } from '../../../content/words';
import { recoveriesOf, treatmentsOf } from '../../chances';
import { percent, RECOVERIES } from '../../wording';
import { type Guidance, type Hover, type Intent, NO_OVERLAY } from '../guidance';
import type { Prospects } from '../prospects';

export function guideTreat({ table, fighter, patients }: Prospects, intent: Intent, hover: Hover): Guidance {
  const { world } = table;
  const target = [hover.fighter, intent.target].find((id) => id !== undefined && patients.includes(id)) ?? patients[0];
  const outcomes = treatmentsOf(world, target);
  const unaided = recoveriesOf(table, target).get('standing')?.chance ?? 0;
  const order = { type: 'treat', fighter, target } as const;
  return {
    overlay: { ...NO_OVERLAY, aim: { shooter: undefined, target } },
    badges: [],
    panel: {
      kind: 'deed',
      title: `Treat ${nameOf(world, target)}`,
      summary: `This takes the place of an attack. Left alone, they have a ${percent(unaided)} chance to get up when the round ends.`,
      chance: { name: 'to get up', value: outcomes.get('standing')?.chance ?? 0 },
      reasons: Array.from(outcomes, ([state, { chance }]) => ({
        label: capitalised(RECOVERIES[state]),
        value: percent(chance),
      })),
      variants:
        patients.length > 1
          ? patients.map((id) => ({
              label: nameOf(world, id),
              chosen: id === target,
              intent: { action: 'treat', target: id },
            }))
          : [],
      verb: 'Treat',
    },
    click: hover.fighter === target ? { order } : { intent: { action: 'move' } },
    confirm: { order },
  };
}
