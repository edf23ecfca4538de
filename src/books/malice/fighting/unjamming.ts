import { worthOf } from '../../../ai/scoring/worth';
import type { Use } from '../../../battle/abilities/ability';
import { currentStats } from '../../../battle/queries/fighters';
import { armAt, gunsOf } from '../../../battle/queries/guns';
import { passesTest } from '../../../battle/turn';
import type { FighterId, Table, World } from '../../../battle/world';
import { ALWAYS_RUNS_OUT } from '../../../content/items';
import { modified } from '../../../rules/body';
import { chanceToMeet, characteristicTest } from '../../../rules/tests';
import type { Traits } from '../../../traits/trait';

const TECHNIQUE = 'unjamming-technique';

/** The share of a fighter's worth that is in its best gun, and in a lesser one. */
const [BEST_GUN, SPARE_GUN] = [0.35, 0.04];

/** Those that failed an ammo roll. A gun that is lost, counts its shots or always runs out is past clearing. */
function jamsOf(world: World, id: FighterId) {
  const { jammed, lost, stalls = [] } = world.arms[id];
  return [...new Set(jammed)].filter((slot) => {
    const { ammo, uses, clip, host } = armAt(world, id, slot);
    const isOtherwise = lost.some((loss) => loss.slot === host) || stalls.some((stall) => stall.slot === slot);
    return ammo !== null && ammo < ALWAYS_RUNS_OUT && !uses && !clip && !isOtherwise;
  });
}

function testOf(table: Table, id: FighterId) {
  const { fighter, body } = table.world;
  const knack = fighter[id].traits.includes(TECHNIQUE) ? [{ label: 'Unjamming Technique', value: 1 }] : [];
  return characteristicTest('BS', modified(currentStats(table, id).bs, -body[id].fleshWounds), knack);
}

const gunOf = ({ world }: Table, { fighter, slot = 0 }: Use) => armAt(world, fighter, slot);

export const UNJAMMING: Traits = {
  unjamming: {
    name: 'Unjamming',
    summary: 'In place of an attack, a BS test brings back a gun that has failed an ammo roll.',
    inForce: true,
    ability: {
      takes: 'attack',
      quiet: true,
      aims: ({ world }, id) => jamsOf(world, id).map((slot) => ({ at: world.position[id], slot })),
      words(table, use) {
        const name = gunOf(table, use).name.toLowerCase();
        return { title: `Unjam the ${name}`, text: `works at the jammed ${name}` };
      },
      forecast: (table, { fighter }) => ({ chances: [{ name: 'to clear', test: testOf(table, fighter), dice: 1 }] }),
      worth(table, use) {
        const { world } = table;
        const { fighter } = use;
        const isBest = gunsOf(world, fighter).every(({ slot }) => {
          const { cost, reach } = armAt(world, fighter, slot);
          return reach !== null || cost < gunOf(table, use).cost;
        });
        const stake = worthOf(world.fighter[fighter], world.body[fighter]) * (isBest ? BEST_GUN : SPARE_GUN);
        return stake * chanceToMeet(testOf(table, fighter), 1);
      },
      run(turn, { fighter, slot = 0 }) {
        const threshold = testOf(turn, fighter);
        if (passesTest(turn, fighter, { purpose: 'test', cause: 'Unjamming', dice: 1, threshold }))
          turn.emit({ type: 'reloaded', fighter, slot });
      },
    },
  },
  [TECHNIQUE]: { name: 'Unjamming Technique', summary: '+1 to the test to unjam a gun.' },
};
