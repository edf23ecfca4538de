// Actions that have no target.

import { best } from '../../../ai/best';
import { refusalOf } from '../../../battle/commands/handlers';
import { combatantOf, contextOf, nameOf, standingEnemiesOf } from '../../../battle/queries/fighters';
import { armAt, gunsOf, reacts } from '../../../battle/queries/guns';
import type { FighterId, Gun } from '../../../battle/world';
import { SHORT_RANGE } from '../../../board/cover';
import { isBoardEdge } from '../../../board/terrain';
import { breakAwayTest } from '../../../rules/attack/planTest';
import { chanceToMeet } from '../../../rules/tests';
import { percent } from '../../wording';
import { gunLabel } from '../attackLabels';
import { chanceToHurt } from '../cellReport';
import { type Guidance, type Hover, type Intent, NO_OVERLAY } from '../guidance';
import { testReasons } from '../odds/reasons';
import type { Prospects } from '../prospects';
import { zoneWith } from '../watchZones';

const CANCEL = { intent: { action: 'move' } } as const;
const MAX_LISTED = 6;

export function guideWatch({ table, fighter, range }: Prospects, intent: Intent): Guidance {
  const { world } = table;
  const enemies = standingEnemiesOf(world, fighter)
    .sort((a, b) => range(a) - range(b))
    .slice(0, MAX_LISTED);
  const chances = (gun: Gun) =>
    enemies.map((enemy) =>
      chanceToHurt(table, fighter, enemy, {
        ...gun,
        range: range(enemy) > SHORT_RANGE ? 'long' : 'short',
        cover: 0,
        moved: false,
        reaction: 'watch',
      }),
    );
  const ways = gunsOf(world, fighter)
    .filter(({ slot }) => reacts(armAt(world, fighter, slot)))
    .map((gun) => {
      const order = { type: 'watch', fighter, ...gun } as const;
      const hurts = chances(gun);
      return {
        label: gunLabel(world, fighter, gun),
        gun,
        order,
        hurts,
        refusal: refusalOf(table, order),
        score: Math.max(0, ...hurts),
      };
    });
  const chosen =
    ways.find(({ label }) => label === intent.variant) ?? best(ways.filter(({ refusal }) => !refusal)) ?? ways[0];

  return {
    overlay: { ...NO_OVERLAY, areas: [{ kind: 'watch', cells: zoneWith(table, fighter, chosen.gun) }] },
    badges: [],
    panel: {
      kind: 'deed',
      title: 'Stand watch',
      summary:
        'Fires at −1 on the first enemy to move into a blue cell. The chances to hurt are for an enemy in the open, at their present range.',
      reasons: enemies.map((enemy, place) => ({
        label: `If ${nameOf(world, enemy)} enters a blue cell`,
        value: percent(chosen.hurts[place]),
      })),
      variants: ways.map(({ label, refusal, score }) => ({
        label,
        refusal,
        hurt: score,
        chosen: label === chosen.label,
        intent: { action: 'watch', variant: label },
      })),
      verb: 'Watch',
    },
    click: CANCEL,
    confirm: { order: chosen.order },
  };
}

const BREAKING_AWAY = {
  disengage: { title: 'Disengage', summary: 'Pass, and run. Fail, and the activation is lost.' },
  withdraw: {
    title: 'Withdraw',
    summary:
      "Leaves the battle for good, and counts as lost for the gang's bottle test. At the edge of the board it needs no roll.",
  },
};

export function guideBreakAway({ table, fighter }: Prospects, type: 'disengage' | 'withdraw'): Guidance {
  const { terrain, position } = table.world;
  const test =
    type === 'withdraw' && isBoardEdge(terrain, position[fighter])
      ? undefined
      : breakAwayTest(contextOf(table), combatantOf(table.world, fighter), type);
  return {
    overlay: NO_OVERLAY,
    badges: [],
    panel: {
      kind: 'deed',
      ...BREAKING_AWAY[type],
      chance: { name: 'to get away', value: test ? chanceToMeet(test, 1) : 1 },
      reasons: test ? testReasons(test) : [],
      variants: [],
      verb: BREAKING_AWAY[type].title,
    },
    confirm: { order: { type, fighter } },
  };
}

/** For a rider with nobody to shoot. */
export const guideAboard = ({ table, fighter, refusals }: Prospects, mount: FighterId, hover: Hover): Guidance => ({
  overlay: NO_OVERLAY,
  badges: [],
  panel: {
    kind: 'deed',
    title: `Aboard ${nameOf(table.world, mount)}`,
    summary: `${refusals.shoot} The mount moves in its own turn. To go on foot, choose Get off.`,
    reasons: [],
    variants: [],
    verb: 'Stay aboard',
  },
  click: { inspect: hover.fighter },
  confirm: { order: { type: 'end', fighter } },
});
