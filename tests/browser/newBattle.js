// What the set-up screen would save for a battle. It imports the game's source, so buildNewBattle.js bundles it.
import { startBattle } from '../../src/battle/battle';
import { readLevel } from '../../src/board/level';
import { newRecord } from '../../src/replay/record';
import { seededDice } from '../../src/rules/dice';
import { RULESET } from '../../src/ruleset/ruleset';
import { summaryOf } from '../../src/storage/battles';
import { CONTROLLERS } from '../../src/ui/setup/controllers';
import { currentDraft, setupFrom } from '../../src/ui/setup/draft';
import { readGangFile } from '../../src/ui/setup/gangChoices';

export async function newBattle(id, { level, gangs, controllers, seed, deployment, night }) {
  const files = await Promise.all(gangs.map(readGangFile));
  const draft = currentDraft();
  const { setup, fault } = setupFrom({
    ...draft,
    terms: { ...draft.terms, conditions: night ? ['night'] : [] },
    level: readLevel(level),
    seats: gangs.map((gang, team) => ({
      choice: { source: 'file', id: gang.name, file: files[team] },
      team,
      controller: CONTROLLERS.find(({ name }) => name.startsWith(controllers[team])).value,
    })),
    deployByHand: deployment === 'By hand',
  });
  if (fault) throw new Error(fault);
  const opening = startBattle(RULESET, setup, seededDice(seed));
  const record = newRecord(setup, seed, opening);
  return { record, summary: summaryOf(id, 1, record, opening.battle.world) };
}
