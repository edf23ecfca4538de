// Plays battles with legal and illegal commands and a meddling GM, and checks all that must hold whatever is sent.
import { deepStrictEqual, equal, ok } from 'node:assert';
import { chooseCommand } from '../../src/ai/opponents';
import { answerByOdds } from '../../src/ai/scoring/appraisal';
import { controllerOf, startBattle, submit, whoDecides } from '../../src/battle/battle';
import { rollsDice } from '../../src/battle/events';
import { isRuling } from '../../src/battle/gm/rulers';
import { HUMAN } from '../../src/battle/setup';
import { knownTo } from '../../src/battle/stealth/view';
import { createWorld } from '../../src/battle/world';
import { SHEET_FORMATS } from '../../src/gang/sheets/writeSheet';
import { debriefOf } from '../../src/present/debrief';
import { luckOf } from '../../src/present/debrief/luck';
import { castsOf } from '../../src/present/debrief/luck/casts';
import { prospectsOf } from '../../src/present/guide/prospects';
import { reelOf } from '../../src/present/replay/reel';
import { marked } from '../../src/present/report/markup';
import { reportOf } from '../../src/present/report/report';
import { conditionsIn } from '../../src/present/status';
import { verify } from '../../src/present/verification';
import { branchOf, whyNotRun } from '../../src/replay/branch';
import { copyFor } from '../../src/replay/copyFor';
import { readReplay, replayFile } from '../../src/replay/file';
import { overruled } from '../../src/replay/overrule';
import { battleFrom, eventsOf, GM, newRecord, recorded } from '../../src/replay/record';
import { rewound, undone } from '../../src/replay/takeBack';
import { seededDice } from '../../src/rules/dice';
import { RULESET } from '../../src/ruleset/ruleset';
import { faultsIn } from '../unit/support/soundness';
import { anyCommand, COMMAND_TYPES, nearMiss, RULING_TYPES } from './commands';
import { asSaved, legible, plainComplaint, unlessRefused } from './demands';
import { anySetup } from './tables';

/** Either ends most battles at once, so each is let through only now and then. */
const ENDINGS = ['endBattle', 'retreat'];
const PROBES = 6;

/** A battle and its record, kept in step. */
export class Sitting {
  constructor(chance, record) {
    this.chance = chance;
    this.accepted = new Set();
    this.resume(record);
  }

  static at(chance, setup) {
    return new Sitting(chance, newRecord(setup, chance.seed, startBattle(RULESET, setup, seededDice(chance.seed))));
  }

  resume(record) {
    [this.record, this.battle] = [record, battleFrom(record)];
  }

  get table() {
    return { world: this.battle.world, ruleset: RULESET };
  }

  get question() {
    return this.battle.pending?.question ?? null;
  }

  /** What its own AI would send, or one that stands in for a person. */
  legalCommand() {
    const { question, table, chance } = this;
    const { world } = table;
    if (question?.kind === 'dice') {
      const faces = Array.from({ length: question.dice }, () =>
        chance.one([1, question.sides, 1 + chance.below(question.sides)]),
      );
      return { type: 'faces', faces: chance.oneIn(3) ? null : faces };
    }
    if (world.deploying !== null && !question) return { type: 'ready', fighter: whoDecides(world, null) };
    const controller = controllerOf(world, question);
    return chooseCommand(controller === HUMAN ? chance.one(['random', 'rush', 'normal']) : controller, table, question);
  }

  /** Gives the refusal, if any. */
  send(command) {
    const { battle } = this;
    this.chance.doing = `after ${this.record.entries.length} entries: ${JSON.stringify(command).slice(0, 300)}`;
    const outcome = submit(RULESET, battle, command);
    if (outcome.refusal) return outcome.refusal;
    this.record = recorded(this.record, command, isRuling(command) ? GM : HUMAN, outcome);
    this.battle = outcome.battle;
    this.accepted.add(command.type);
  }

  /** Until it is over, a battle can always go on. */
  playOn(commands, check = () => this.checkWorld()) {
    for (let left = commands; left && !this.battle.world.result; left--) {
      equal(this.send(this.legalCommand()), undefined);
      check();
    }
    return this;
  }

  checkWorld() {
    const { world, pending } = this.battle;
    if (!pending) deepStrictEqual(faultsIn(world), []);
    ok(world.result || whoDecides(world, this.question) !== undefined, 'nobody has the next move');
  }

  /** What the screen works out for whoever is to move. */
  checkScreen() {
    const { world, pending } = this.battle;
    legible(world.fighter.map((_, id) => conditionsIn(world, id)));
    if (world.activation && !pending) prospectsOf(knownTo(this.table, world.activation.fighter));
  }

  checkRecord() {
    const record = readReplay(asSaved(replayFile(this.record)));
    deepStrictEqual(asSaved(battleFrom(record)), asSaved(this.battle));
    const { verified, reason } = verify(record);
    ok(verified, reason);
    const audience = this.chance.one(['all', 0, 1]);
    ok(!watch(this.chance, record, 'gm').includes('an unknown place'), 'the report tells of a place off the board');
    watch(this.chance, readReplay(asSaved(replayFile(copyFor(record, audience).record))), audience);
  }
}

/** All that the viewer and the reports make of a record. */
export function watch(chance, record, audience) {
  const { timeline, lines, marks, events, last } = reelOf(record, audience);
  legible([lines.map(({ words }) => words), marks]);
  const sought = timeline.worldAt(chance.below(events.length + 1));
  legible(sought.fighter.map((_, id) => conditionsIn(sought, id)));
  const report = marked(reportOf(record, { audience }), chance.one(SHEET_FORMATS));
  legible(report);
  luckOf(last, castsOf(createWorld(record.setup), events));
  if (last.result && !whyNotRun(RULESET, record))
    debriefOf({ world: createWorld(record.setup), ruleset: RULESET }, events, last, last.result);
  return report;
}

function sendAnything(sitting) {
  const { chance, battle } = sitting;
  const command = chance.oneIn(4)
    ? nearMiss(chance, battle, sitting.legalCommand())
    : anyCommand(chance, battle, chance.one(chance.one([COMMAND_TYPES, RULING_TYPES])));
  // A host takes none: it is only the note that `rewound` leaves, beside what it strikes.
  if (command.type === 'rewind') return;
  if (ENDINGS.includes(command.type) && !chance.oneIn(10)) return;
  const before = chance.oneIn(4) && JSON.stringify(battle);
  const refusal = sitting.send(command);
  if (before) equal(JSON.stringify(battle), before, 'a command changed the battle that it was sent to');
  if (refusal) plainComplaint(refusal);
}

/** Commands that are tried and not kept cost little, so each position meets several. */
function probe({ chance, battle }) {
  for (let left = PROBES; left; left--) {
    const command = anyCommand(chance, battle, chance.one(COMMAND_TYPES));
    chance.doing = `trying ${JSON.stringify(command).slice(0, 300)}`;
    const outcome = submit(RULESET, battle, command);
    if (outcome.refusal) plainComplaint(outcome.refusal);
    else if (!outcome.battle.pending) deepStrictEqual(faultsIn(outcome.battle.world), []);
  }
}

async function takeBack(sitting) {
  const { chance, record } = sitting;
  const events = eventsOf(record.entries);
  const event = Math.max(0, events.length - 1 - chance.below(20));
  const roll = events.findLastIndex((each, place) => place <= event && rollsDice(each));
  const faces = events[roll]?.faces.map(() => 1 + chance.below(events[roll].sides));
  const ways = {
    undo: () => undone(record),
    rewind: () => rewound(RULESET, record, event),
    overrule: () => overruled(RULESET, record, { event: roll, faces }, answerByOdds),
    branch: () => branchOf(RULESET, record, { moment: event, name: '', seed: 'other', controllers: [HUMAN] }),
  };
  const way = chance.one(Object.keys(ways));
  chance.doing = `after ${record.entries.length} entries: ${way} ${event}`;
  const outcome = await unlessRefused(ways[way]);
  if (outcome?.refusal) plainComplaint(outcome.refusal);
  else if (outcome) {
    sitting.resume(outcome);
    sitting.accepted.add(way);
  }
}

export async function meddledBattle(chance, number, turns, each = (_) => {}) {
  const sitting = await unlessRefused(() => Sitting.at(chance, anySetup(chance, number, { byHand: chance.oneIn(2) })));
  const meddling = chance.one([0.3, 0.6, 0.8]);
  for (let left = turns; sitting && left && !sitting.battle.world.result; left--) {
    if (chance.oneIn(40)) await takeBack(sitting);
    else if (chance.random() < meddling) sendAnything(sitting);
    else sitting.playOn(1);
    sitting.checkWorld();
    each(sitting);
  }
  return sitting;
}

export async function battles(chance, number) {
  const sitting = await meddledBattle(chance, number, 300, (each) => {
    probe(each);
    if (chance.oneIn(25)) each.checkScreen();
  });
  sitting?.checkRecord();
  return sitting ? ['accepted', ...sitting.accepted] : ['refused'];
}

/** Whatever set-up can be made of what was accepted must give a battle that can be played, saved and watched. */
export async function fightWith(chance, given, commands = 25) {
  const sitting = await unlessRefused(() => Sitting.at(chance, anySetup(chance, chance.below(80), given)));
  sitting?.playOn(commands, () => {
    sitting.checkWorld();
    if (chance.oneIn(8)) sitting.checkScreen();
  });
  sitting?.checkRecord();
}
