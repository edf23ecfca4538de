// A round or a whole battle as a post. It is made from the audience's copy of the record, and runs no rule.
import { worldAfter } from '../../battle/applyEvent';
import type { Audience } from '../../battle/audience';
import type { World } from '../../battle/world';
import { InputError } from '../../content/inputError';
import { counted } from '../../content/words';
import { copyFor } from '../../replay/copyFor';
import { type BattleRecord, eventsOf } from '../../replay/record';
import { titleOf } from '../replay/audiences';
import { reasonOf, teamName, verdictOf } from '../result';
import { beatsBetween } from './beats';
import { diceOf } from './dice';
import { forumColour } from './forumColour';
import { briefingBlocks, goalBlocks } from './goals';
import { orderText } from './initiative';
import { type Block, bold, italic, paragraph } from './post';
import { roundBounds, spanOf } from './rounds';
import { lastSightings, lineUpBlocks, standingBlocks } from './standing';
import { storyOf } from './story';

export interface Scope {
  /** With none, the whole battle. */
  round?: number;
  audience?: Audience;
  dice?: boolean;
}

/** Whose eyes a copy is for, if not everyone's. */
export const viewText = (world: World, audience: Audience) =>
  audience === 'all' ? '' : audience === 'gm' ? 'For the GM only' : `As known to ${teamName(world, audience)}`;

/** A copy that has lost its secrets cannot be read as the GM's. */
export const readerOf = (record: BattleRecord, audience: Audience) =>
  typeof record.copyFor === 'number' || audience === 'gm' ? record.copyFor : audience;

const heading = (text: string): Block => ({ kind: 'heading', text });

export function reportOf(source: BattleRecord, { round, audience = 'all', dice = true }: Scope = {}): Block[] {
  const { record } = copyFor(source, audience);
  const { setup, notes } = record;
  const events = eventsOf(record.entries);
  // A side's copy has no commands, so which rounds have been played is read from the source.
  const { played, first, last } = spanOf(source, round);
  const bounds = roundBounds(events);
  const rounds = bounds.length - 1;
  if (round !== undefined && !(round >= 1 && round <= rounds))
    throw new InputError(`there is no round ${round}; this battle has ${counted(rounds, 'round')}`);
  const world = worldAfter(setup, events.slice(0, bounds[first - 1]));
  const colours = setup.sides.map(({ livery }) => forumColour(livery.base));
  const view = viewText(world, readerOf(source, audience));
  const blocks: Block[] = [
    { kind: 'title', text: titleOf(record) },
    paragraph(italic([setup.scenario?.name, setup.level.name, view].filter(Boolean).join('. '))),
  ];

  let order: string | undefined;
  const orderBlocks = (label: string, from: World, moment: number, ids: readonly number[]) => {
    const key = ids.join();
    const told = key === order || !ids.length;
    order = key;
    return told ? [] : [paragraph(bold(label), ` ${orderText(from, events.slice(0, moment), ids)}.`)];
  };
  for (let number = first; number <= last; number++) {
    const [from, to] = [bounds[number - 1], bounds[number]];
    const beats = beatsBetween(world, events, from, to);
    const pinned = notes.filter(({ moment }) => (moment > from || !from) && moment <= to);
    const story = storyOf(beats, pinned, world, colours);
    const opener = beats.find(({ opening }) => opening.type === 'activated');
    const start = opener?.world ?? world;
    const coming = number > Math.max(first, played);
    if (!coming || story.length)
      blocks.push(heading(world.round ? (coming ? `As round ${number} begins` : `Round ${number}`) : 'Deployment'));
    if (number === 1 && start !== world) blocks.push(...briefingBlocks(start), ...lineUpBlocks(start, colours));
    if (!coming) blocks.push(...orderBlocks('Initiative order:', start, opener?.moment ?? to, start.order));
    blocks.push(...story);
    if (world.result)
      blocks.push(
        paragraph(bold(`${verdictOf(world, world.result).headline}.`), ` ${reasonOf(world, world.result, events)}`),
      );
    const items = dice ? beats.map((beat) => diceOf(beat, world)).filter((item) => item !== undefined) : [];
    if (items.length) blocks.push({ kind: 'spoiler', caption: [`Dice and modifiers, round ${number}`], items });
  }
  return [
    ...blocks,
    heading(world.result ? 'After the battle' : 'Where things stand'),
    ...goalBlocks(world),
    ...standingBlocks(world, colours, lastSightings(setup, events.slice(0, bounds[last]))),
    ...(world.result
      ? []
      : orderBlocks('Initiative order from here:', world, bounds[last], world.laterOrder ?? world.order)),
  ];
}
