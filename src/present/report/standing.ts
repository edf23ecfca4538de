// Everyone's state, as a report and a picture's key give it.

import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent } from '../../battle/events';
import { countLost, isEngaged, isOnBoard, membersOf, nameOf, teamOf, troopsOf } from '../../battle/queries/fighters';
import { roundsLeft, usesLeft } from '../../battle/queries/guns';
import { mountOf } from '../../battle/riding/queries';
import { lootOf } from '../../battle/scenario/goals';
import type { Setup } from '../../battle/setup';
import { createWorld, type FighterId, type World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { armsOf } from '../../content/arms';
import { groupedBy } from '../../content/groupedBy';
import { capitalised, counted, listed } from '../../content/words';
import { isLost } from '../../rules/body';
import { cloudName } from '../clouds';
import { demiseOf, plagueOf } from '../log/fallen';
import { traitOf } from '../qualities';
import { weaponFault } from '../status';
import { trapText } from '../traps';
import { weaponName } from '../weaponName';
import { STATE_NAMES } from '../wording';
import { type Block, bold, type Line, paragraph } from './post';
import { placeOf } from './prose/telling';

const UNSEEN = 'Out of sight';
/** Marks that only repeat what the rest of a fighter's line says. */
const BOOKKEEPING = /^(underway|jolted|encumbered|staring|riding-.*)$/;

function perchOf(world: World, id: FighterId) {
  const carrier = world.carrier[id];
  if (carrier === null) return;
  const how =
    teamOf(world, carrier) !== teamOf(world, id)
      ? 'clinging to'
      : mountOf(world, id) === undefined
        ? 'carried by'
        : 'aboard';
  return `${how} ${nameOf(world, carrier)}`;
}

/** Why a fighter has no cell, if so. */
export function absenceOf(world: World, id: FighterId) {
  const { state } = world.body[id];
  if (isLost(world.body[id])) return (state === 'out' && demiseOf(world, id)) || STATE_NAMES[state];
  if (world.escaped.includes(id)) return 'Got away';
  if (isOnBoard(world, id)) return;
  if (world.sides[world.side[id]].retreated) return 'Retreated';
  return world.unseen.includes(id) ? UNSEEN : 'Not yet deployed';
}

/** The wounds and conditions of a fighter on the board. */
export function healthOf(world: World, id: FighterId) {
  const { state, wounds, fleshWounds, marks } = world.body[id];
  return [
    state === 'down' ? 'Down' : `${wounds}/${Math.max(wounds, world.fighter[id].stats.w)} wounds`,
    fleshWounds > 0 && counted(fleshWounds, 'flesh wound'),
    state === 'standing' && world.nerve[id].broken && 'broken',
    isEngaged(world, id) && 'in melee',
    world.watch[id] && 'on watch',
    world.hidden.includes(id) && 'unspotted',
    world.caged === id && 'caged',
    lootOf(world, id) >= 0 && 'carrying loot',
    perchOf(world, id),
    ...marks.filter((mark) => !BOOKKEEPING.test(mark)).map((mark) => traitOf(mark).name.toLowerCase()),
  ].filter((part) => typeof part === 'string');
}

function ammoOf(world: World, id: FighterId) {
  const { jammed } = world.arms[id];
  const arms = armsOf(world.fighter[id]);
  const loaded: string[] = [];
  const others = arms.flatMap(({ host, supply, kind, tags }, slot) => {
    const name = weaponName(world, id, slot);
    const fault = weaponFault(world, id, host);
    if (fault) return slot === host ? `${name} ${fault.toLowerCase()}` : [];
    if (kind === 'melee' || tags.includes('natural') || supply !== slot) return [];
    if (jammed.includes(slot)) return `${name} out of ammo`;
    const left = usesLeft(world, id, slot) ?? roundsLeft(world, id, slot);
    if (left !== undefined) return `${name} ×${left}`;
    if (slot === host) loaded.push(name);
    return [];
  });
  return [...(loaded.length ? [`${listed(loaded)} loaded`] : []), ...others].join('; ');
}

/** Where and when each fighter last dropped out of sight, in one side's view. */
export function lastSightings(setup: Setup, events: readonly BattleEvent[]) {
  const world = createWorld(setup);
  const sightings = new Map<FighterId, string>();
  for (const event of events) {
    if (event.type === 'lostSight' && isOnBoard(world, event.fighter))
      sightings.set(
        event.fighter,
        `at ${placeOf(world, event.fighter)}${world.round ? ` in round ${world.round}` : ''}`,
      );
    applyEvent(world, event);
  }
  return sightings;
}

function fighterLine(world: World, id: FighterId, sighting: string | undefined): Line {
  const absence = absenceOf(world, id);
  const plague = plagueOf(world, id);
  if (absence)
    return [
      `${nameOf(world, id)}: ${absence}${plague ? `, ${plague}` : ''}${absence === UNSEEN && sighting ? `, last seen ${sighting}` : ''}.`,
    ];
  const ammo = ammoOf(world, id);
  return [
    bold(nameOf(world, id)),
    ` at ${placeOf(world, id)}: ${healthOf(world, id).join(', ')}.`,
    ammo && ` ${capitalised(ammo)}.`,
  ];
}

/** Who is on which side, and where they start. */
export const lineUpBlocks = (world: World, colours: readonly string[]) =>
  world.sides.map(({ name }, side) => {
    const places = membersOf(world, side).map(
      (id) =>
        `${nameOf(world, id)} (${absenceOf(world, id)?.toLowerCase() ?? perchOf(world, id) ?? placeOf(world, id)})`,
    );
    return paragraph(bold(name, colours[side]), `: ${places.join(', ')}.`);
  });

export function standingBlocks(
  world: World,
  colours: readonly string[],
  sightings: ReadonlyMap<FighterId, string>,
): Block[] {
  const sides = world.sides.flatMap(({ name, wild }, side): Block | [] => {
    const members = membersOf(world, side);
    const lost = members.filter((id) => isLost(world.body[id]));
    const dead = wild ? lost.filter((id) => world.body[id].state === 'out') : [];
    const items = [...members.filter((id) => !lost.includes(id)), ...lost.filter((id) => !dead.includes(id))].map(
      (id) => [fighterLine(world, id, sightings.get(id))],
    );
    if (dead.length) items.push([[`Killed: ${listed(dead.map((id) => nameOf(world, id)))}.`]]);
    const troops = troopsOf(world, side);
    const caption = [bold(name, colours[side]), ` (${countLost(world, troops) || 'none'} of ${troops.length} lost)`];
    return members.length ? { kind: 'list', caption, items } : [];
  });
  const place = (cell: number) => cellName(world.terrain, cell);
  const hazards = [
    ...world.charges.map(({ at, round }) => `A charge at ${place(at)} goes off in round ${round}.`),
    ...world.traps.map((trap) => `There is a ${trapText(world, trap)}.`),
    ...Array.from(
      groupedBy(world.clouds, cloudName),
      ([name, clouds]) => `${capitalised(name)} hangs over ${listed(clouds.map(({ at }) => place(at)))}.`,
    ),
    ...world.terms.conditions.map((condition) => `${traitOf(condition).name} is in force.`),
  ];
  return hazards.length && !world.result ? [...sides, paragraph(hazards.join(' '))] : sides;
}
