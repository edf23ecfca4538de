import { expect, test } from 'vitest';
import { playOut } from '../../../src/ai/playOut';
import { startBattle } from '../../../src/battle/battle';
import { refusalOf } from '../../../src/battle/commands/handlers';
import { knownTo } from '../../../src/battle/stealth/view';
import { explain } from '../../../src/present/glossary';
import { arrivedBy } from '../../../src/present/guide/arrival';
import { guideActivation } from '../../../src/present/guide/modes/guideActivation';
import { intentFor, prospectsOf } from '../../../src/present/guide/prospects';
import { beaconsFor, circumstancesOf, progressOf } from '../../../src/present/progress';
import { reasonOf } from '../../../src/present/result';
import { spokenGuidance } from '../../../src/present/spoken';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios, staged } from '../../../src/ruleset/scenarios';

const MOMENTS = 8;

test.each(builtInScenarios())('in $id, every offer is legal and every word is explained', (scenario) => {
  const seats = builtInGangs()
    .slice(0, scenario.value.creatures ? 1 : 2)
    .map(({ value: gang }, team) => ({ gang, team, controller: 'normal' }));
  const setup = staged({ scenario, level: standardLevels()[0].value.file, seats, rating: 1000, seed: scenario.id });
  const opening = startBattle(RULESET, setup, seededDice(scenario.id));
  const steps = [opening, ...playOut(RULESET, opening.battle)];
  const worlds = steps.flatMap(({ battle: { world, pending } }) => (world.activation && !pending ? world : []));
  const events = steps.flatMap((step) => step.events);
  const labels = new Set(
    events
      .flatMap(({ threshold }) => (threshold ? [threshold.basis, ...threshold.modifiers] : []))
      .map(({ label }) => label),
  );
  for (const world of worlds.filter((_, place) => place % Math.ceil(worlds.length / MOMENTS) === 0)) {
    const { fighter } = world.activation;
    const table = knownTo({ world, ruleset: RULESET }, fighter);
    const prospects = prospectsOf(table);
    const hovers = [
      ...[...prospects.uses.listed.map(({ order }) => order.at), ...[...prospects.moves.keys()].slice(-1)].map(
        (cell) => ({ cell }),
      ),
      ...[...prospects.proposals.keys()].slice(0, 3).map((enemy) => ({ fighter: enemy })),
    ];
    const actions = Object.keys(prospects.refusals).filter((action) => action !== 'end' && !prospects.refusals[action]);
    for (const action of actions)
      for (const hover of hovers) {
        const guidance = guideActivation(prospects, intentFor(prospects, action), hover);
        for (const { order, by } of [guidance.click, guidance.confirm].filter((gesture) => gesture?.order))
          expect(refusalOf(arrivedBy(table, fighter, prospects.moves.get(by)), order)).toBeUndefined();
        expect(spokenGuidance(table.world, null, guidance)).not.toMatch(/undefined|NaN/);
        for (const { label } of guidance.panel?.proposal?.offer?.sheet?.reasons ?? []) labels.add(label);
      }
    expect(JSON.stringify([circumstancesOf(table), progressOf(world, 0), beaconsFor(world, fighter)])).not.toMatch(
      /undefined|NaN/,
    );
  }
  expect([...labels].filter((label) => !explain(label))).toEqual([]);
  const { world } = steps.at(-1).battle;
  expect(reasonOf(world, world.result, events)).toMatch(/^[A-Z](?!.*undefined).*\.$/);
});
