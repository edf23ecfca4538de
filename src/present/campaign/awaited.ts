// What a gang's players are asked to answer.
import { ownerIn } from '../../campaign/choices';
import { playersOf } from '../../campaign/gangs/leadership';
import { namesOf, thrones } from '../../campaign/journal';
import { placeOf } from '../../campaign/map/routes';
import { leaderOf } from '../../campaign/members/queries';
import type { Gang } from '../../campaign/state/gang';
import type { Choice } from '../../campaign/state/waiting';
import { type Game, playerOf } from '../../campaign/step';
import { counted, listed } from '../../content/words';
import { groupedBy } from '../groupedBy';
import { type Block, bold, type Outline, paragraph } from '../report/post';
import { gangSpan, listOf, sentences } from './reader';

const choiceItem = ({ prompt, options }: Choice): Outline => [
  [prompt],
  ...options.map(({ label, cost, hint }, place) => [
    bold(`(${place + 1}) ${label}`),
    sentences(cost ? `, for ${thrones(cost)}.` : '.', hint),
  ]),
];

export function awaitedBlocks(game: Game, gang: Gang): Block[] {
  const { choices, fights, mode } = game.campaign;
  const own = choices.filter(({ scope }) => scope.gang === gang.id);
  const held = own.filter((choice) => choice.held).length;
  const byOwner = groupedBy(
    own.filter((choice) => !choice.held),
    ({ scope }) => (mode === 'gm' ? ownerIn(game, scope) : null),
  );
  const voters = playersOf(game, gang.id).filter(({ vote }) => !vote);
  const isElecting = mode === 'gm' && !gang.computer && !gang.fallen && !leaderOf(game, gang.id);
  const battles = fights.flatMap(({ name, place, sides }): Outline[] => {
    const ours = sides.flatMap((side) => (side.gang === gang.id ? side.members : []));
    const text = ` in ${placeOf(game, place).name}, ${sides[0].name} against ${sides[1].name}`;
    return sides.some((side) => side.gang === gang.id)
      ? [[[bold(name), text, ours.length ? `: ${namesOf(game, ours)}.` : '.']]]
      : [];
  });
  const votes = voters.length ? ` Yet to vote: ${listed(voters.map(({ name }) => name))}.` : ' The vote is split.';
  return [
    ...(isElecting ? [paragraph(gangSpan(gang), ` must elect a leader.${votes}`)] : []),
    ...[...byOwner].flatMap(([owner, asked]) =>
      listOf([owner ? bold(playerOf(game, owner).name) : gangSpan(gang), ' to choose'], asked.map(choiceItem)),
    ),
    ...listOf([gangSpan(gang), ' to fight'], battles),
    ...(held ? [paragraph(gangSpan(gang), `: the GM has yet to rule on ${counted(held, 'roll')}.`)] : []),
  ];
}
