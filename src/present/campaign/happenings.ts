// What happened in a week: its days, and its battles with their aftermath.
import { placeOf } from '../../campaign/map/routes';
import { weekdayOf, weekOf } from '../../campaign/state/campaign';
import type { Aftermath, Entry, Veteran } from '../../campaign/state/history';
import type { Game } from '../../campaign/step';
import { groupedBy } from '../../content/groupedBy';
import { counted } from '../../content/words';
import { sum } from '../../rules/dice';
import { type Block, bold, italic, type Line, type Outline } from '../report/post';
import { STATE_NAMES } from '../wording';
import { gangsOpenTo, listOf, mayRead, type Reader, section } from './reader';

interface Telling {
  week: number;
  reader: Reader;
  dice: boolean;
}

/** The news that a fight has begun stays with its day. */
const isOutbreak = ({ notable, tone, member }: Entry) => notable && !tone && !member;

function entryLine({ campaign }: Game, entry: Entry, { reader, dice }: Telling): Line {
  const { text, roll, ruling, notable, seenBy } = entry;
  const knowers = reader === 'gm' && seenBy && campaign.gangs.filter(({ id }) => seenBy.includes(id));
  return [
    ...(knowers ? [italic(`${knowers.map(({ name }) => name).join(', ') || 'GM only'}:`), ' '] : []),
    ...(ruling && !text.startsWith('The GM') ? [italic('From the GM:'), ' '] : []),
    notable ? bold(text) : text,
    ...(dice && roll
      ? [' ', italic(`(${roll.label}, rolled ${roll.total} on ${roll.die}${roll.row ? `: ${roll.row}` : ''})`)]
      : []),
  ];
}

function veteranLine({ name, state, before, earned }: Veteran): Line {
  const points = sum(earned.map((each) => each.points));
  const reasons = earned.map((each) => `${each.why} +${each.points}`).join('; ');
  return [
    bold(name),
    `: ${STATE_NAMES[state]}.`,
    points ? ` Experience ${before} to ${before + points}. ${reasons}.` : '',
  ];
}

export function happenings(game: Game, telling: Telling): Block[] {
  const { week, reader } = telling;
  const open = gangsOpenTo(game, reader).map(({ id }) => id);
  const isOpen = ({ gang }: Aftermath['sides'][number]) => gang !== null && open.includes(gang);
  const fought = new Map(game.campaign.aftermaths.map((each) => [each.fight, each]));
  const entries = game.campaign.journal
    .filter((entry) => mayRead(reader, entry))
    .map((entry) => {
      const battle = fought.get(entry.fight ?? '');
      return {
        entry,
        day: entry.day,
        battle: !isOutbreak(entry) && battle?.day === entry.day && battle.sides.some(isOpen) ? battle : undefined,
      };
    })
    .filter((dated) => weekOf(dated) === week);
  const lineOf = ({ entry }: { entry: Entry }) => entryLine(game, entry, telling);
  const byBattle = groupedBy(entries, ({ battle }) => battle);

  const days = [...groupedBy(byBattle.get(undefined) ?? [], weekdayOf)]
    .sort(([a], [b]) => a - b)
    .flatMap(([weekday, told]) =>
      listOf(
        [bold(`Day ${weekday + 1}`)],
        told.map((each) => [lineOf(each)]),
      ),
    );
  const battles = [...byBattle].flatMap(([battle, told]) => {
    if (!battle) return [];
    const veterans = battle.veterans.filter(({ side }) => isOpen(battle.sides[side]));
    const byMember = groupedBy(told, ({ entry }) => veterans.find(({ member }) => member === entry.member));
    const items: Outline[] = [
      ...(byMember.get(undefined) ?? []).map((each) => [lineOf(each)]),
      ...veterans.map((veteran) => [veteranLine(veteran), ...(byMember.get(veteran) ?? []).map(lineOf)]),
    ];
    const title = bold(`${battle.name} in ${placeOf(game, battle.place).name}`);
    return listOf([title, `, day ${weekdayOf(told[0]) + 1}, ${counted(battle.rounds, 'round')}`], items);
  });
  return [...section('Day by day', days), ...section('Battles', battles)];
}
