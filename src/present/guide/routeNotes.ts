// What awaits a mover on a route, besides watchers.

import { flameTestOf, scorchOf } from '../../battle/hazards/conditions';
import { catchOf, victimsOf } from '../../battle/queries/bursts';
import { isStanding, isVehicle, nameOf, teamOf } from '../../battle/queries/fighters';
import { gasesOn, riskOfBreath } from '../../battle/queries/gases';
import { wayOf } from '../../battle/queries/movement';
import { supposing } from '../../battle/queries/supposing';
import { burstOf, trapsOn } from '../../battle/queries/traps';
import { mountOf, ridersOf } from '../../battle/riding/queries';
import { groundOf, lootOf, propsOfKind } from '../../battle/scenario/goals';
import { checkpointsOn } from '../../battle/scenario/props';
import { risksScreamers, SCREAMERS_QUIET, spottingAt, spottingOn } from '../../battle/stealth/spotting';
import { type FighterId, type Table, walkOf } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { type Route, stepsOf } from '../../board/paths';
import { type Cell, pieceAt } from '../../board/terrain';
import { capitalised, listed } from '../../content/words';
import { chanceToMeet } from '../../rules/tests';
import { cloudName } from '../clouds';
import { traitOf } from '../qualities';
import { trapText } from '../traps';
import { percent } from '../wording';
import { type Note, notesAmong } from './notes';
import { strikeSheet } from './odds/sheets';

const cellsWith = ({ world }: Table, id: FighterId, route: Route, piece: string) =>
  wayOf(world, id, route.cell) === 'foot'
    ? stepsOf(route).flatMap(({ cell }) => (pieceAt(world.terrain, cell).id === piece ? cell : []))
    : [];

const placesText = ({ world }: Table, cells: readonly Cell[]) =>
  listed(cells.map((cell) => cellName(world.terrain, cell)));

/** Those that can do it no harm are left out. */
const breathsOn = (table: Table, id: FighterId, route: Route) =>
  gasesOn(table.world, id, route)
    .map((entry) => ({ ...entry, ...riskOfBreath(table, entry.cloud, id) }))
    .filter(({ chance }) => chance && isStanding(table.world, id));

export const gasNotes = (table: Table, id: FighterId, route: Route) =>
  breathsOn(table, id, route).map(
    ({ cloud, step, mark, chance }): Note => ({
      about: 'warning',
      bad: true,
      text: `Enters the ${cloudName(cloud)} at ${placesText(table, [step.cell])}: ${percent(chance)} to be ${traitOf(mark).name.toLowerCase()}.`,
    }),
  );

/** The cells on a route at which something may go wrong. */
export const perilsOn = (table: Table, id: FighterId, route: Route, running: boolean) => [
  ...cellsWith(table, id, route, 'flames'),
  ...[...trapsOn(table.world, id, route), ...breathsOn(table, id, route)].map(({ step }) => step.cell),
  ...[spottingOn(table, id, route, running)].flatMap((spotting) => spotting?.step.cell ?? []),
];

export function flameNote(table: Table, id: FighterId, route: Route): Note | undefined {
  const cells = cellsWith(table, id, route, 'flames');
  const caught = cells.length && 1 - chanceToMeet(flameTestOf(table, id), 1);
  if (!caught) return;
  const hurt = caught * strikeSheet(scorchOf(table, id)).hurt;
  const odds = `${percent(caught)} to be caught by them, and ${percent(hurt)} to be hurt`;
  return {
    about: 'flames',
    bad: true,
    text: `Flames at ${placesText(table, cells)}: ${odds}${cells[1] ? ', in each' : ''}.`,
  };
}

const trapNotes = (table: Table, id: FighterId, route: Route) =>
  trapsOn(table.world, id, route).map(({ trap, step }): Note => {
    const there = supposing(table, id, { at: step.cell });
    const victims = victimsOf(there.world, burstOf(trap));
    const { attack } = catchOf(there, burstOf(trap), id, { nearest: trap.towards !== undefined && victims[0] === id });
    const hurt = victims.includes(id) ? strikeSheet(attack).hurt : 0;
    return {
      about: 'warning',
      bad: true,
      text: `Sets off the ${trapText(table.world, trap)}: ${percent(hurt)} to be hurt.`,
    };
  });

/** A sentry looks again as its own activation ends. */
export function lookNote(table: Table, id: FighterId, cell: Cell): Note | undefined {
  const look = table.world.hidden.includes(id) && spottingAt(table, id, cell);
  if (!look) return;
  const text = `${nameOf(table.world, look.sentry)} can see this cell: ${percent(look.chance)} to spot you after its turn, if it stays put.`;
  return { about: 'spotted', bad: true, text };
}

function stealthNotes(table: Table, id: FighterId, route: Route, running: boolean) {
  const { world } = table;
  if (world.alarm === false && isVehicle(world, id))
    return notesAmong({ about: 'alarm', bad: true, text: 'The engine raises the alarm.' });
  const spotting = spottingOn(table, id, route, running);
  return notesAmong(
    spotting && {
      about: 'spotted',
      bad: true,
      text: `${percent(spotting.chance)} to be spotted on the way, by ${nameOf(world, spotting.sentry)} at ${placesText(table, [spotting.step.cell])}.`,
    },
    world.hidden.includes(id) && !spotting && { about: 'hidden', text: 'No sentry covers this route.' },
    lookNote(table, id, route.cell),
    risksScreamers(table, id) && {
      about: 'alarm',
      bad: true,
      text: `${percent(1 - chanceToMeet(SCREAMERS_QUIET, 1))} that a screamer raises the alarm.`,
    },
  );
}

export function routeNotes(table: Table, id: FighterId, route: Route, running: boolean): Note[] {
  const { world } = table;
  const mount = mountOf(world, id);
  const doors = cellsWith(table, id, route, 'door');
  const passed = (isVehicle(world, id) ? checkpointsOn(world, id, stepsOf(route)) : []).map(
    ({ prop }) => `${propsOfKind(world, 'checkpoint').indexOf(prop) + 1}`,
  );
  const party = [id, ...ridersOf(world, id)];
  const home = groundOf(world, 'exit', teamOf(world, id)).includes(route.cell);
  return notesAmong(
    mount !== undefined && { about: 'rider', text: `Gets down from ${nameOf(world, mount)}.` },
    passed.length && { about: 'checkpoint', text: `Passes checkpoint${passed[1] ? 's' : ''} ${listed(passed)}.` },
    home && party.some((each) => lootOf(world, each) >= 0) && { about: 'loot', text: 'Gets the loot home.' },
    home &&
      party.some((each) => each === world.scenario?.prisoner) && { about: 'loot', text: 'Gets the prisoner home.' },
    doors.length && { about: 'door', text: `Opens the door at ${placesText(table, doors)}, and leaves it open.` },
    flameNote(table, id, route),
    ...gasNotes(table, id, route),
    ...trapNotes(table, id, route),
    ...stealthNotes(table, id, route, running),
  );
}

/** The word for a move. */
export function gaitWord({ world }: Table, id: FighterId, to: Cell, running: boolean) {
  if (!isStanding(world, id)) return 'crawl';
  if (isVehicle(world, id)) return 'drive';
  return { air: 'fly', under: 'tunnel', foot: running ? 'run' : 'walk' }[wayOf(world, id, to)];
}

/** For the move that comes before a deed or a ram. */
export const approachText = (table: Table, id: FighterId, { cell, cost }: Route) =>
  `${capitalised(gaitWord(table, id, cell, cost > walkOf(table.world.activation?.stride)))} ${cost} to ${placesText(table, [cell])} first`;

/** Higher for a route that a player would sooner not take. Any risk outweighs the length. */
export const awkwardnessOf = (table: Table, id: FighterId, route: Route) =>
  route.cost +
  100 *
    (cellsWith(table, id, route, 'flames').length +
      trapsOn(table.world, id, route).length +
      breathsOn(table, id, route).length +
      (spottingOn(table, id, route, false)?.chance ?? 0));
