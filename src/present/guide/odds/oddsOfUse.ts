// Each deed's chance, and what follows from it.

import type { CommandOf } from '../../../battle/commands/command';
import { deedOf } from '../../../battle/commands/deeds';
import { FINDS_ON, TRAP_STRENGTH, trapOf } from '../../../battle/deeds/objectives';
import { aimAtPiece } from '../../../battle/deeds/scenery';
import type { DeedId } from '../../../battle/events';
import { bordersBase } from '../../../battle/hazards/breaking';
import { chanceOf } from '../../../battle/queries/bursts';
import { hasSetting, teamOf } from '../../../battle/queries/fighters';
import { STATES } from '../../../battle/states';
import type { Table } from '../../../battle/world';
import { pieceAt } from '../../../board/terrain';
import { DEFENDERS } from '../../../content/scenario';
import { plainThreshold } from '../../../rules/roll';
import { chanceToMeet } from '../../../rules/tests';
import { qualityOf } from '../../qualities';
import { weaponName } from '../../weaponName';
import { percent } from '../../wording';
import { noiseNote } from '../attackNotes';
import type { DeedPanel } from '../guidance';
import { notesAmong } from '../notes';
import { aimReasons, testReasons } from './reasons';
import { strikeSheet } from './sheets';

type Deed = CommandOf<'deed'>;
type Odds = Pick<DeedPanel, 'summary' | 'chance' | 'reasons'>;

const sure = (summary: string): Odds => ({ summary, reasons: [] });
const laden = () => qualityOf(STATES.encumbered).summary.replace(', it ', ', a fighter ');

function tested(table: Table, { fighter, deed, at }: Deed, name: string, summary: string): Odds {
  const test = deedOf(deed).test?.(table, fighter, at);
  return {
    summary: `${summary} A failure can be tried again next turn.`,
    chance: { name, value: test ? chanceToMeet(test, 1) : 1 },
    reasons: test ? testReasons(test) : [],
  };
}

function searching(table: Table, { fighter }: Deed): Odds {
  const atLeast = (face: number) => chanceToMeet(plainThreshold('Search', face), 1);
  const trap = 1 - atLeast(2);
  const hurt = trap * strikeSheet(trapOf(table, fighter)).hurt;
  return {
    summary: `One die, once for each cache. A find is picked up at once. ${laden()}`,
    chance: { name: 'to find loot', value: atLeast(FINDS_ON) },
    reasons: [
      { label: `${FINDS_ON}–6: loot`, value: percent(atLeast(FINDS_ON)), favour: 1 },
      { label: '2: nothing', value: percent(atLeast(2) - atLeast(FINDS_ON)) },
      { label: `1: a Strength ${TRAP_STRENGTH} trap`, value: percent(trap), favour: -1 },
      { label: 'Hurt by it, in all', value: percent(hurt), favour: -1, minor: true },
    ],
  };
}

function smashing(table: Table, { fighter, at }: Deed): Odds {
  const { world } = table;
  const slot = deedOf('smash').weapon?.(table, fighter, at) as number;
  const aim = aimAtPiece(table, fighter, slot, at);
  const breaches =
    !world.breached && hasSetting(table, 'base') && teamOf(world, fighter) !== DEFENDERS && bordersBase(world, at);
  return {
    summary: `A hit from the ${weaponName(world, fighter, slot)} leaves rubble${breaches ? ', and breaches the base' : ''}. Point at any outlined piece to pick another.`,
    chance: { name: 'to smash', value: chanceOf(aim, 'hits') },
    reasons: aim ? aimReasons(aim) : [],
  };
}

const ODDS: Record<DeedId, (table: Table, deed: Deed) => Odds> = {
  take: () => sure(`Carry it to your way out, and it is safe. It is dropped if its bearer falls. ${laden()}`),
  search: searching,
  wreck: (table, deed) => tested(table, deed, 'to wreck', 'A pass wrecks it for good.'),
  free: (table, deed) => tested(table, deed, 'to open', 'A pass frees the prisoner, who must then get home.'),
  escape: () => sure('Leaves the battle for good with anyone carried, and counts as having got away.'),
  board: () => sure('Takes a seat, and ends the activation. A rider moves with its mount, and gets down by moving.'),
  lift: () => sure(`Nobody can single out a comrade who is carried. ${laden()}`),
  drop: () => sure('Frees this fighter to run and fight as usual.'),
  door: ({ world }, { at }) =>
    sure(
      pieceAt(world.terrain, at).id === 'door'
        ? 'An open door gives no cover, and hides nothing. Walking right through opens it too.'
        : 'A shut door blocks sight, and is heavy cover.',
    ),
  smash: smashing,
  draw: () =>
    sure(
      'Ends the stand-off, and the order is rolled afresh. Your gang has +1 to that roll, and −1 to its first shots.',
    ),
};

/** On the table where it would be done. */
export const oddsOfUse = (table: Table, order: Deed) => ({
  ...ODDS[order.deed](table, order),
  notes: notesAmong(!deedOf(order.deed).quiet && noiseNote(table.world, order.fighter)),
});
