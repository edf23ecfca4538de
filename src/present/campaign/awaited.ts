// What a gang's players are asked to answer.
import { ownerIn } from '../../campaign/choices';
import { candidatesOf, playersOf } from '../../campaign/gangs/leadership';
import { namesOf, thrones } from '../../campaign/journal';
import { placeOf } from '../../campaign/map/routes';
import { captivesOf, leaderOf } from '../../campaign/members/queries';
import type { Gang } from '../../campaign/state/gang';
import type { Choice } from '../../campaign/state/waiting';
import { type Game, playerOf } from '../../campaign/step';
import { groupedBy } from '../../content/groupedBy';
import { counted, listed } from '../../content/words';
import { type Block, bold, type Outline, paragraph } from '../report/post';
import { gangSpan, listOf, sentences } from './reader';

const MOST_NUMBERED = 12;

/** Such as that of any skill. It is answered by name, since one answer renumbers the next such list. */
const isLong = ({ options }: Choice) => options.length > MOST_NUMBERED;

const priced = (cost: number | undefined) => (cost ? `, for ${thrones(cost)}` : '');

function choiceItem(choice: Choice): Outline {
  const { prompt, options } = choice;
  if (isLong(choice))
    return [[prompt], [`Name one: ${options.map(({ label, cost }) => label + priced(cost)).join('; ')}.`]];
  return [
    [prompt],
    ...options.map(({ label, cost, hint }, place) => [
      bold(`(${place + 1}) ${label}`),
      sentences(`${priced(cost)}.`, hint),
    ]),
  ];
}

/** Each option of the long choices is explained once, however many fighters are offered it. */
function glossary(choices: readonly Choice[]) {
  const hints = new Map(
    choices.filter(isLong).flatMap(({ options }) => options.map(({ label, hint }) => [label, hint])),
  );
  const items = [...hints].flatMap(([label, hint]): Outline[] => (hint ? [[[bold(label), `. ${hint}`]]] : []));
  return listOf(['What those do'], items, 'spoiler');
}

function election(game: Game, gang: Gang) {
  if (!isElecting(game, gang)) return [];
  const players = playersOf(game, gang.id);
  const candidates = candidatesOf(game, gang.id).map(({ id, sheet }): Outline => {
    const backers = players.filter(({ vote }) => vote === id).map(({ name }) => name);
    return [[bold(sheet.name), backers.length ? `, backed by ${listed(backers)}` : '']];
  });
  const silent = players.filter(({ vote }) => !vote).map(({ name }) => name);
  const votes = silent.length ? `Yet to vote: ${listed(silent)}.` : 'The vote is split.';
  return listOf([gangSpan(gang), ` must elect a leader. ${votes}`], candidates);
}

function prisoners(game: Game, gang: Gang) {
  const undecided = captivesOf(game, gang.id).filter(({ captivity }) => !captivity?.ransom && !captivity?.mine);
  if (gang.computer || !undecided.length) return [];
  const names = listed(undecided.map(({ sheet }) => sheet.name));
  return [paragraph(gangSpan(gang), ` to decide the fate of ${names}: a ransom, freedom, the mines or death.`)];
}

/** A GM's players vote when their gang has no leader. */
export const isElecting = (game: Game, gang: Gang) =>
  game.campaign.mode === 'gm' && !gang.computer && !gang.fallen && !leaderOf(game, gang.id);

export function awaitedBlocks(game: Game, gang: Gang): Block[] {
  const { choices, fights, mode } = game.campaign;
  const own = choices.filter(({ scope }) => scope.gang === gang.id);
  const held = own.filter((choice) => choice.held).length;
  const byOwner = groupedBy(
    own.filter((choice) => !choice.held),
    ({ scope }) => (mode === 'gm' ? ownerIn(game, scope) : null),
  );
  const battles = fights.flatMap(({ name, place, sides }): Outline[] => {
    const ours = sides.flatMap((side) => (side.gang === gang.id ? side.members : []));
    const text = ` in ${placeOf(game, place).name}, ${sides[0].name} against ${sides[1].name}`;
    return sides.some((side) => side.gang === gang.id)
      ? [[[bold(name), text, ours.length ? `: ${namesOf(game, ours)}.` : '.']]]
      : [];
  });
  return [
    ...election(game, gang),
    ...[...byOwner].flatMap(([owner, asked]) =>
      listOf([owner ? bold(playerOf(game, owner).name) : gangSpan(gang), ' to choose'], asked.map(choiceItem)),
    ),
    ...glossary([...byOwner.values()].flat()),
    ...prisoners(game, gang),
    ...listOf([gangSpan(gang), ' to fight'], battles),
    ...(held ? [paragraph(gangSpan(gang), `: the GM has yet to rule on ${counted(held, 'roll')}.`)] : []),
  ];
}
