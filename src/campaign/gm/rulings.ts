// The GM's hand on the campaign. Each ruling is written in the journal.
import type { FighterFile } from '../../content/gang';
import { lineSchema, parse } from '../../content/parse';
import { checkCampaign } from '../checkCampaign';
import { run } from '../effects/run';
import { addSurvivors, type Charter } from '../founding';
import { announce, tell } from '../journal';
import { placeOf } from '../map/routes';
import { addTerritory, handOver, territoryName } from '../map/territories';
import { readyIn } from '../members/queries';
import { enrol, hasRoom } from '../members/recruits';
import type { Effect } from '../state/effect';
import { fightOf, gangOf, insist, memberOf, type Step, territoryOf } from '../step';
import { pickRow, tableOf } from '../tables/rolling';
import { rowAt } from '../tables/table';
import { edit, setBalance } from './edit';
import { appoint, setFate } from './fates';
import { stage } from './stage';

export const MOST_NARRATION = 2000;
const RULING = { ruling: true };

/** One of a gang's members, or all who are free to act. */
function scopeFor(step: Step, { gang, member, place }: { gang: string; member?: string; place?: string }) {
  const { id, home } = gangOf(step, gang);
  const who = member ? memberOf(step, member) : undefined;
  const party = (who ? [who] : readyIn(step, id)).map((each) => each.id);
  return { gang: id, place: place ?? who?.place ?? home, party, ...(who && { member: who.id }) };
}

export const GM_COMMANDS = {
  edit,
  setBalance,
  pickRow,
  setFate,
  appoint,
  stage,

  /** Off the computer, a gang waits for orders and a person fights its battles. */
  setComputer(step: Step, { gang: id, on }: { gang: string; on: boolean }) {
    const gang = gangOf(step, id);
    insist(gang.computer !== on, `The computer ${on ? 'already leads' : 'does not lead'} the ${gang.name}.`);
    gang.computer = on;
    tell(
      step,
      { gang: id },
      `The GM ${on ? 'hands' : 'takes'} the ${gang.name} ${on ? 'to' : 'off'} the computer.`,
      RULING,
    );
  },

  grantTerritory(step: Step, command: { gang: string; kind: string; place: string }) {
    const gang = gangOf(step, command.gang);
    insist(!gang.fallen, `The ${gang.name} are finished.`);
    const territory = addTerritory(step, gang, command.kind, placeOf(step, command.place).id);
    tell(step, { gang: gang.id }, `The GM gives ${territoryName(step, territory)} to the ${gang.name}.`, RULING);
  },

  holdRolls(step: Step, { on }: { on: boolean }) {
    step.campaign.holdRolls = on;
    announce(step, on ? 'The GM now sees each table roll before it stands.' : 'Table rolls now stand as they fall.', {
      ...RULING,
      seenBy: [],
    });
  },

  /** With a total, the GM has chosen the row. */
  rollTable(step: Step, command: { table: string; gang: string; member?: string; total?: number }) {
    const { table: id, total } = command;
    const [scope, table] = [scopeFor(step, command), tableOf(step, id)];
    insist(!gangOf(step, scope.gang).fallen, 'That gang is finished.');
    const what = total === undefined ? 'calls for a roll' : `chooses ${rowAt(table, total).name}`;
    const whom = scope.member ? ` for ${memberOf(step, scope.member).sheet.name}` : '';
    tell(step, scope, `The GM ${what} on the ${table.name} table${whom}.`, RULING);
    run(step, scope, [total === undefined ? { do: 'roll', table: id } : { do: 'row', table: id, total }]);
  },

  /** Anything that a table can do, such as giving a territory, an item or experience. `text` follows "The GM". */
  decree(step: Step, command: { gang: string; member?: string; place?: string; text: string; effects: Effect[] }) {
    const scope = scopeFor(step, command);
    tell(step, scope, `The GM ${command.text}.`, RULING);
    run(step, scope, command.effects);
    checkCampaign(step);
  },

  /** Without `gangs`, everybody reads it. Each paragraph is an entry. */
  narrate(step: Step, { text, gangs }: { text: string; gangs?: string[] }) {
    insist(text.trim(), 'There is nothing to tell yet.');
    insist(text.length <= MOST_NARRATION, `Narration may be ${MOST_NARRATION} characters long.`);
    const seenBy = gangs?.map((id) => gangOf(step, id).id);
    for (const line of text.split('\n').filter((each) => each.trim()))
      announce(step, parse(lineSchema.max(MOST_NARRATION), line.trim()), { ...RULING, ...(seenBy && { seenBy }) });
  },

  /** With no gang, it is gone. */
  giveTerritory(step: Step, command: { territory: string; gang: string | null }) {
    const territory = territoryOf(step, command.territory);
    const taker = command.gang ? gangOf(step, command.gang) : null;
    const [name, loser] = [territoryName(step, territory), gangOf(step, territory.owner)];
    insist(taker !== loser, `The ${loser.name} already hold it.`);
    insist(!taker?.fallen, `The ${taker?.name} are finished.`);
    // Each hears only its own half, since the other may be a gang that nobody has noticed.
    tell(step, { gang: loser.id }, `The GM takes ${name} from the ${loser.name}.`, RULING);
    if (taker) tell(step, { gang: taker.id }, `The GM gives ${name} to the ${taker.name}.`, RULING);
    handOver(step, territory, taker);
  },

  enlist(step: Step, command: { gang: string; sheet: FighterFile; owner?: string }) {
    const gang = gangOf(step, command.gang);
    insist(!gang.fallen, `The ${gang.name} are finished.`);
    insist(hasRoom(step, gang), 'The gang has no room for more.');
    const { id, sheet } = enrol(step, gang, { ...command.sheet, leader: false }, command.owner ?? null);
    checkCampaign(step);
    tell(step, { gang: gang.id, member: id }, `The GM adds ${sheet.name} to the ${gang.name}.`, RULING);
  },

  charter(step: Step, { charter, pooled }: { charter: Charter; pooled?: boolean }) {
    addSurvivors(step, charter, { pooled });
    announce(step, `The GM brings in the ${charter.name}.`, { ...RULING, seenBy: [] });
  },

  cancelFight(step: Step, command: { fight: string }) {
    const fight = fightOf(step, command.fight);
    step.campaign.fights = step.campaign.fights.filter((other) => other !== fight);
    announce(step, `The GM calls off the ${fight.name}.`, {
      ...RULING,
      seenBy: fight.sides.flatMap(({ gang }) => gang ?? []),
    });
  },
};
