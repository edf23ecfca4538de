// The Medicae skill: giving a standing fighter some of its wounds back.

import { worthOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import { bears, fightersWhere, isStanding, isTrooper, nameOf, teamOf } from '../../../battle/queries/fighters';
import { changeBody } from '../../../battle/systems/harm';
import { passesTest } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { counted } from '../../../content/words';
import { levelOf } from '../../../gang/levels';
import { marked } from '../../../rules/body';
import { chanceToMeet } from '../../../rules/tests';
import type { Traits } from '../../../traits/trait';
import { onEach } from '../../aims';
import { healed } from '../combat/pool';
import { scoreTest } from './scores';

const PATCHED = 'patched-up';
const WOUNDS_PER_LEVEL = 2;

const patientsOf = (table: Table, medic: FighterId) => {
  const { world } = table;
  return fightersWhere(
    world,
    (id) =>
      teamOf(world, id) === teamOf(world, medic) &&
      isStanding(world, id) &&
      isTrooper(world, id) &&
      world.carrier[id] === null &&
      !bears(world, id, PATCHED) &&
      world.body[id].wounds < world.fighter[id].stats.w,
  );
};

function caseOf(table: Table, { fighter, at }: Use) {
  const { world } = table;
  const [patient] = patientsOf(table, fighter).filter((id) => world.position[id] === at);
  const level = levelOf(world.fighter[fighter], 'medicae');
  const body = world.body[patient];
  const mended = marked(healed(world.fighter[patient], body, WOUNDS_PER_LEVEL * level), PATCHED);
  return {
    patient,
    mended,
    cure: `to heal ${counted(mended.wounds - body.wounds, 'wound')}`,
    test: scoreTest(world.fighter[fighter], 'int', [{ label: 'Medicae', value: level }]),
  };
}

const firstAid: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims: (table, fighter) => onEach(table.world, patientsOf(table, fighter)),
  words(table, use) {
    const { patient } = caseOf(table, use);
    return patient === use.fighter
      ? { title: 'Dress own wounds', text: 'stops to dress a wound' }
      : { title: `Patch up ${nameOf(table.world, patient)}`, text: 'gives first aid to', target: patient };
  },
  forecast(table, use) {
    const { test, cure } = caseOf(table, use);
    return {
      chances: [{ name: cure, test, dice: 2 }],
      notes: ['A fighter can be patched up once in a battle.'],
    };
  },
  worth(table, use) {
    const { patient, test, mended } = caseOf(table, use);
    const { fighter, body } = table.world;
    return chanceToMeet(test, 2) * (worthOf(fighter[patient], mended) - worthOf(fighter[patient], body[patient]));
  },
  run(turn, use) {
    const { patient, test, mended, cure } = caseOf(turn, use);
    const words = `tests Intelligence ${cure}`;
    if (passesTest(turn, use.fighter, { purpose: 'test', dice: 2, threshold: test, cause: 'First aid', words }))
      changeBody(turn, patient, mended);
  },
};

export const FIRST_AID: Traits = {
  'medicae-skill': {
    name: 'First aid',
    summary: `In place of an attack it tests Intelligence, at +1 a level, to give itself or a neighbour back ${WOUNDS_PER_LEVEL} wounds a level.`,
    ability: firstAid,
  },
  [PATCHED]: {
    name: 'Patched up',
    summary: 'First aid can do no more for it in this battle.',
    gained: 'is patched up',
  },
};
