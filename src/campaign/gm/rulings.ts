// The GM's hand on the campaign. Each ruling is written in the journal.
import type { FighterFile } from '../../content/gang';
import { lineSchema, parse } from '../../content/parse';
import { checkCampaign } from '../check';
import { run } from '../effects/run';
import { isManned, MOST_A_SIDE, sideOf, startFight } from '../fights/fights';
import { addSurvivors, type Charter } from '../founding';
import { announce, tell } from '../journal';
import { placeOf } from '../map/routes';
import { handOver, territoryName } from '../map/territories';
import { enrol } from '../members/recruits';
import type { Effect } from '../state/effect';
import { type FightSide, fightSchema } from '../state/waiting';
import { fightOf, gangOf, insist, memberOf, type Step, territoryOf } from '../step';
import { pickRow, tableOf } from '../tables/rolling';
import { rowAt } from '../tables/table';
import { edit, setBalance } from './edit';

const RULING = { ruling: true };

/** A gang, and perhaps one of its members. */
function scopeFor(step: Step, { gang, member, place }: { gang: string; member?: string; place?: string }) {
  const { id, home } = gangOf(step, gang);
  const who = member ? memberOf(step, member) : undefined;
  return { gang: id, place: place ?? who?.place ?? home, ...(who && { member: who.id, party: [who.id] }) };
}

export interface StagedFight {
  name: string;
  scenario: string;
  place: string;
  level?: string;
  conditions?: string[];
  /** The first is a gang's. A side with no gang needs a name and strangers. */
  sides: [Partial<FightSide> & { gang: string }, Partial<FightSide>];
  /** It goes to the first side's gang if they win. */
  territory?: string;
  sporting?: boolean;
}

export const GM_COMMANDS = {
  edit,
  setBalance,
  pickRow,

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
    const what = total === undefined ? 'calls for a roll' : `chooses ${rowAt(table, total).name}`;
    tell(step, scope, `The GM ${what} on the ${table.name} table.`, RULING);
    run(step, scope, [total === undefined ? { do: 'roll', table: id } : { do: 'row', table: id, total }]);
  },

  /** Anything that a table can do, such as giving a territory, an item or experience. `text` follows "The GM". */
  decree(step: Step, command: { gang: string; member?: string; place?: string; text: string; effects: Effect[] }) {
    const scope = scopeFor(step, command);
    tell(step, scope, `The GM ${command.text}.`, RULING);
    run(step, scope, command.effects);
    checkCampaign(step);
  },

  /** With no gangs named, everybody reads it. */
  narrate(step: Step, { text, gangs }: { text: string; gangs?: string[] }) {
    announce(step, parse(lineSchema.min(1).max(2000), text), { ...RULING, ...(gangs && { seenBy: gangs }) });
  },

  /** With no gang, it is gone. */
  giveTerritory(step: Step, command: { territory: string; gang: string | null }) {
    const territory = territoryOf(step, command.territory);
    const taker = command.gang ? gangOf(step, command.gang) : null;
    const text = `The GM ${taker ? 'gives' : 'removes'} ${territoryName(step, territory)}${taker ? ` to the ${taker.name}` : ''}.`;
    announce(step, text, { ...RULING, seenBy: [territory.owner, ...(taker ? [taker.id] : [])] });
    handOver(step, territory, taker);
  },

  enlist(step: Step, command: { gang: string; sheet: FighterFile; owner?: string }) {
    const gang = gangOf(step, command.gang);
    const { id, sheet } = enrol(step, gang, { ...command.sheet, leader: false }, command.owner ?? null);
    checkCampaign(step);
    tell(step, { gang: gang.id, member: id }, `The GM adds ${sheet.name} to the ${gang.name}.`, RULING);
  },

  charter(step: Step, { charter, pooled }: { charter: Charter; pooled?: boolean }) {
    addSurvivors(step, charter, { pooled });
    announce(step, `The GM brings in the ${charter.name}.`, { ...RULING, seenBy: [] });
  },

  stage(step: Step, { place, sides: asked, territory, level, ...terms }: StagedFight) {
    const [first, second] = asked.map((side) => ({
      ...(side.gang ? sideOf(step, side.gang, []) : { gang: null, name: 'Strangers', members: [], strangers: [] }),
      ...side,
    }));
    for (const side of [first, second]) {
      insist(isManned(step, side), `Nobody fights for ${side.name}.`);
      insist(side.members.length + side.strangers.length <= MOST_A_SIDE, `A side may be ${MOST_A_SIDE} strong.`);
      insist(
        side.members.every((id) => memberOf(step, id).gang === side.gang),
        'A fighter is on the wrong side.',
      );
    }
    insist(first.name !== second.name, 'The two sides need different names.');
    const scope = {
      gang: asked[0].gang,
      place,
      ...(second.gang && { foe: second.gang }),
      ...(territory && { territory }),
    };
    tell(step, scope, `The GM stages a battle in ${placeOf(step, place).name}.`, RULING);
    const stakes = territory ? { turf: true, won: [{ do: 'seize' }] } : {};
    startFight(step, scope, { ...terms, ...stakes, ...(level && { level }), sides: [first, second] });
    parse(fightSchema, step.campaign.fights.at(-1));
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
