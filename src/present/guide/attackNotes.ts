// What an attack does besides harming its target: to the alarm, the scenery and the attacker.
import type { CommandOf } from '../../battle/commands/command';
import { coverBrokenBy, piecesBrokenBy, sitesUnder } from '../../battle/hazards/breaking';
import type { Burst } from '../../battle/queries/bursts';
import { freeHitOn, opportunistsOn } from '../../battle/queries/crossfire';
import { isVehicle, nameOf, traitsOf } from '../../battle/queries/fighters';
import { armAt, isSilent } from '../../battle/queries/guns';
import { lineBetween } from '../../battle/queries/sight';
import { recoilOf } from '../../battle/riding/mishaps';
import { outriderOf, ridersOf } from '../../battle/riding/queries';
import { sneakOf } from '../../battle/stealth/sneakingUp';
import { spottingAt } from '../../battle/stealth/spotting';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { type Cell, pieceAt } from '../../board/terrain';
import { counted, listed } from '../../content/words';
import { type Ending, expected } from '../../rules/attack/attackOdds';
import { ATTACKER, type Pair, TARGET } from '../../rules/sequence/sequence';
import type { Attack } from '../../rules/steps/attack';
import { chanceToMeet } from '../../rules/tests';
import { qualityOf, traitOf } from '../qualities';
import { percent } from '../wording';
import { type Note, notesAmong } from './notes';
import { strikeSheet, takeDownChance } from './odds/sheets';

const MOST_NAMED = 3;

export interface Fallout {
  notes: Note[];
  /** The pieces and machines that it would destroy. */
  breaks?: readonly Cell[];
}

export function noiseNote(world: World, id: FighterId, subject = 'It'): Note | undefined {
  const effects = [
    ...(world.hidden.includes(id) ? [`gives ${nameOf(world, id)} away`] : []),
    ...(world.alarm === false ? ['raises the alarm'] : []),
  ];
  if (effects.length) return { about: 'alarm', bad: true, text: `${subject} ${listed(effects)}.` };
}

function silenceNotes(table: Table, id: FighterId) {
  const { world } = table;
  const spotting = world.hidden.includes(id) && spottingAt(table, id, world.position[id]);
  return notesAmong(
    world.alarm === false && { about: 'hidden', text: 'Silent, unless a hit leaves its victim standing to cry out.' },
    spotting && {
      about: 'spotted',
      bad: true,
      text: `${percent(spotting.chance)} that ${nameOf(world, spotting.sentry)} then spots you, if still standing.`,
    },
  );
}

const piecesText = ({ terrain }: World, cells: readonly Cell[]) =>
  cells.length > MOST_NAMED
    ? `${cells.length} pieces of scenery`
    : `the ${listed(cells.map((cell) => `${pieceAt(terrain, cell).name.toLowerCase()} at ${cellName(terrain, cell)}`))}`;

function recoilNote(table: Table, { fighter, slot, target }: CommandOf<'shoot'>): Note | undefined {
  const recoil = recoilOf(table, fighter, slot, target);
  if (!recoil) return;
  const sheet = strikeSheet(recoil);
  const odds = `${percent(sheet.hurt)} to damage ${nameOf(table.world, fighter)}, and ${percent(takeDownChance(sheet.target))} to wreck it`;
  return { about: 'warning', bad: true, text: `The collision hits back: ${odds}.` };
}

const openingNotes = (table: Table, { fighter, slot }: CommandOf<'shoot'>) =>
  opportunistsOn(table, fighter, slot).map((rival): Note => {
    const { hurt, target } = strikeSheet(freeHitOn(table, fighter, rival));
    const odds = `${percent(hurt)} to hurt you, and ${percent(takeDownChance(target))} to take you down`;
    return { about: 'warning', bad: true, text: `${nameOf(table.world, rival)} then has a free hit: ${odds}.` };
  });

const caveatsOn = (table: Table, fighter: FighterId, gun: Gun) =>
  (table.world.terms.rules ?? []).flatMap((rule): Note | [] => {
    const text = table.ruleset.traits[rule].caveat?.(table, fighter, gun);
    return text ? { about: 'ability', text } : [];
  });

export function shotFallout(table: Table, order: CommandOf<'shoot'>): Fallout {
  const { world } = table;
  const { fighter, slot, target } = order;
  const shelter = lineBetween(table, fighter, target)?.cover
    ? coverBrokenBy(table, fighter, slot, world.position[target])
    : undefined;
  const breaks = shelter === undefined ? [] : [shelter];
  const silent = isSilent(table, fighter, slot);
  const rider = outriderOf(world, target, armAt(world, fighter, slot));
  const riding = [
    rider !== undefined && `It falls on ${nameOf(world, rider)} on a 5+.`,
    isVehicle(world, target) && ridersOf(world, target).length && 'A wreck also blows up under its riders on a 6.',
  ].filter(Boolean);
  return {
    breaks,
    notes: notesAmong(
      riding.length && { about: 'rider', text: riding.join(' ') },
      recoilNote(table, order),
      ...openingNotes(table, order),
      ...caveatsOn(table, fighter, order),
      breaks.length && { about: 'smash', text: `A hit also destroys ${piecesText(world, breaks)}.` },
      ...(silent ? silenceNotes(table, fighter) : [noiseNote(world, fighter)]),
    ),
  };
}

export function burstFallout(table: Table, burst: Burst): Fallout {
  const { world } = table;
  const pieces = piecesBrokenBy(table, burst);
  const sites = sitesUnder(world, burst).map((prop) => world.props[prop].cell);
  const effects = [
    ...(sites.length ? [`wrecks ${counted(sites.length, 'machine')}`] : []),
    ...(pieces.length ? [`destroys ${piecesText(world, pieces)}`] : []),
  ];
  const quietly = armAt(world, burst.fighter, burst.slot).fuse && !world.hidden.includes(burst.fighter);
  return {
    breaks: [...pieces, ...sites],
    notes: notesAmong(
      effects.length && { about: 'smash', text: `On target, it ${listed(effects)}.` },
      ...caveatsOn(table, burst.fighter, { slot: burst.slot, mode: 'single' }),
      noiseNote(world, burst.fighter, quietly ? 'The blast' : 'It'),
    ),
  };
}

/** What a book adds to a fight: its own remarks, and the chance of each kind of mark that either side may gain. */
export function remarksOn(world: World, pair: Pair<FighterId>, attack: Attack, endings: readonly Ending[]): Note[] {
  if (!world.terms.rules) return [];
  const { contest, remarks = [] } = attack.fight as NonNullable<Attack['fight']>;
  const marks = ([TARGET, ATTACKER] as const).map((role): Note | false => {
    const before = attack.parties[role].body.marks;
    const verbsIn = ({ bodies }: Ending['end']) =>
      bodies[role].marks.flatMap((mark) => (before.includes(mark) ? [] : (traitOf(mark).verb ?? [])));
    const odds = [...new Set(endings.flatMap(({ end }) => verbsIn(end)))].map(
      (verb) => `${percent(expected(endings, (end) => verbsIn(end).includes(verb)))} to ${verb}`,
    );
    const text = `Against ${nameOf(world, pair[role])}: ${listed(odds)}.`;
    return odds.length > 0 && { about: 'ability', bad: role === ATTACKER, text };
  });
  const outreached = contest.limits[TARGET] === 0 ? [`${nameOf(world, pair[TARGET])} cannot reach back.`] : [];
  return notesAmong(...[...outreached, ...remarks].map((text) => ({ about: 'ability', text }) as const), ...marks);
}

export function fightNotes(table: Table, fighter: FighterId, target: FighterId, charging: boolean): Note[] {
  const { world } = table;
  const sneak = charging && sneakOf(table, fighter, target);
  const plague = traitsOf(table, target).find((hooks) => hooks.infects);
  return notesAmong(
    sneak && {
      about: 'hidden',
      text: `Sneak Up: ${percent(chanceToMeet(sneak.threshold, 1))} to land one free blow in place of the fight. The outcomes allow for it.`,
    },
    noiseNote(world, fighter, sneak ? 'A failure, or a victim who is not put out,' : 'It'),
    plague?.infects &&
      !isVehicle(world, fighter) && {
        about: 'warning',
        bad: true,
        text: `${plague.infects.on === 'hit' ? 'If hit' : 'If put out'}, you are ${qualityOf(plague.infects.mark).name.toLowerCase()}, and may catch the plague.`,
      },
  );
}
