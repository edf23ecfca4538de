// Twin battles differ only in what the unspotted did unnoticed. Nothing that their enemies get may differ.
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { startBattle, submit, whoDecides } from '../../../src/battle/battle';
import { refusalOf } from '../../../src/battle/commands/handlers';
import { teamOf } from '../../../src/battle/queries/fighters';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { copyFor } from '../../../src/replay/copyFor';
import { replayFile } from '../../../src/replay/file';
import { newRecord, recorded } from '../../../src/replay/record';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryScenarioBattle } from '../support/scenarioBattles';

const AIS = ['easy', 'normal', 'hard', 'rush', 'random'];
const below = (key, limit) => Math.floor(seedrandom.alea(key)() * limit);
const tableOf = ({ battle }) => ({ world: battle.world, ruleset: RULESET });

/** Each roll is typed in from whose and what it is, so that a roll in one twin alone shifts no other. Nobody spots. */
function sent({ battle, record }, command) {
  let outcome = submit(RULESET, battle, command);
  const events = [...outcome.events];
  for (let asked = outcome.battle.pending?.question; asked?.kind === 'dice'; asked = outcome.battle.pending?.question) {
    const { fighter, purpose, dice, sides } = asked;
    const { round, turn } = outcome.battle.world;
    const earlier = events.filter((event) => event.purpose === purpose && event.fighter === fighter).length;
    const faceOf = (die) => 1 + below([round, turn, fighter, purpose, earlier, die].join(), sides);
    const faces = Array.from({ length: dice }, (_, die) => (purpose === 'spot' ? sides : faceOf(die)));
    outcome = submit(RULESET, outcome.battle, { type: 'faces', faces });
    events.push(...outcome.events);
  }
  return { battle: outcome.battle, record: recorded(record, command, 'human', { ...outcome, events }), events };
}

/** By the rules, and not by the filter that is being tested. */
const isNoticed = (world, team) => (event) =>
  ['spotted', 'alarmRaised', 'terrainSet', 'left', 'treated'].includes(event.type) ||
  (event.type === 'caught' && (!world.hidden.includes(event.target) || teamOf(world, event.target) === team)) ||
  event.verdict === 'hit';

/** Plays the active fighter's turn in some way that goes unnoticed. */
function lurk(start, team, key) {
  const { fighter } = start.battle.world.activation;
  const isOwn = ({ type }) => type === 'activationEnded';
  let twin = start;
  for (let attempt = 0; attempt < 6; attempt++) {
    const { world } = twin.battle;
    // The random AI takes its whims from the position, the turn among it.
    const whimsical = { ...world, turn: below(`${key} ${attempt}`, 1000) };
    const command = chooseCommand('random', { world: whimsical, ruleset: RULESET }, null);
    if (command.type === 'retreat') continue;
    const next = sent(twin, command);
    const end = next.events.findIndex(isOwn);
    if (next.events.slice(0, end < 0 ? undefined : end).some(isNoticed(world, team))) continue;
    if (end >= 0) return next;
    twin = next;
  }
  return sent(twin, { type: 'end', fighter });
}

/** A turn may be lost to a test in one twin alone, so each goes on by itself until somebody known is to act. */
function lurkOn(twin, team, key) {
  const { world, pending } = twin.battle;
  const actor = world.activation?.fighter;
  const lurks = !pending && world.hidden.includes(actor) && teamOf(world, actor) !== team;
  return lurks ? lurkOn(lurk(twin, team, key), team, `${key}+`) : twin;
}

const copiesOf = ({ record }, team) => [
  replayFile(copyFor(record, team, false).record),
  replayFile(copyFor(record, team).record),
  replayFile(copyFor(record, 'all').record),
  marked(reportOf(record, { audience: team }), 'text'),
  marked(reportOf(record), 'text'),
];

/** The cells where either twin has somebody hidden are the ones most likely to be refused differently. */
const refusalsIn = (twin, fighter, cells) =>
  cells.flatMap((to) => ['move', 'jump'].map((type) => refusalOf(tableOf(twin), { type, fighter, to })));

/** Defenders who know Ambush are unspotted too. */
test.each([1, 0])(
  'what team %i is shown, refused and chooses is the same, whatever its unspotted enemies did',
  (team) => {
    const counts = { choices: 0, copies: 0 };
    const check = ({ setup: drawn, seed }) => {
      const conditions = [...new Set([...drawn.terms.conditions, 'base-attack'])];
      const setup = { ...drawn, terms: { ...drawn.terms, conditions } };
      const opening = startBattle(RULESET, setup, seededDice(seed));
      if (opening.battle.world.result || opening.battle.pending) return;
      const first = sent({ ...opening, record: newRecord(setup, seed, opening) }, { type: 'typeDice', on: true });
      let twins = [first, first];
      let agreed = twins;
      for (let step = 0; step < 20; step++) {
        const { world, pending } = twins[0].battle;
        const lurkers = world.hidden.filter((id) => teamOf(world, id) !== team);
        const actor = whoDecides(world, pending?.question ?? null);
        if (actor === undefined || !lurkers.length) break;
        const apart = twins[0].battle.world.position.join() !== twins[1].battle.world.position.join();
        if (!lurkers.includes(actor)) {
          const choose = (twin) => chooseCommand(AIS[step % AIS.length], tableOf(twin), pending?.question ?? null);
          const command = choose(twins[0]);
          if (teamOf(world, actor) === team) {
            const cells = twins.flatMap(({ battle }) => lurkers.map((id) => battle.world.position[id]));
            expect(choose(twins[1])).toEqual(command);
            expect(refusalsIn(twins[1], actor, cells)).toEqual(refusalsIn(twins[0], actor, cells));
            counts.choices += Number(apart);
          } else if (!pending && refusalOf(tableOf(twins[1]), command)) break;
          twins = twins.map((twin) => sent(twin, command));
        }
        twins = twins.map((twin, which) => lurkOn(twin, team, `${seed} ${step} ${which}`));
        // From here on the team knows something, and the twins may part. A thrown rider lands clear of the unspotted.
        const isNews = ({ type, fighter, verdict }) =>
          ['battleEnded', 'alighted'].includes(type) ||
          ((['spotted', 'left'].includes(type) || verdict === 'hit') && world.hidden.includes(fighter));
        if (
          twins.some(({ record }, which) =>
            record.entries.slice(agreed[which].record.entries.length).some(({ events }) => events.some(isNews)),
          )
        )
          break;
        // An unspotted defender may see an intruder, and raise the alarm.
        if (team === 0 && twins[0].battle.world.alarm !== twins[1].battle.world.alarm) break;
        agreed = twins;
      }
      const [one, other] = agreed.map((twin) => copiesOf(twin, team));
      expect(one).toEqual(other);
      counts.copies += Number(JSON.stringify(agreed[0].record) !== JSON.stringify(agreed[1].record));
    };
    fc.assert(fc.property(arbitraryScenarioBattle, check), {
      seed: 7,
      numRuns: Number(process.env.RUNS ?? (team ? 10 : 24)),
      endOnFailure: true,
    });
    expect(counts.choices).toBeGreaterThan(10);
    expect(counts.copies).toBeGreaterThan(3);
  },
);
