// Who a weekly report is for, and so what it may say.
import { isKnownTo } from '../../campaign/journal';
import type { Gang } from '../../campaign/state/gang';
import type { Entry } from '../../campaign/state/history';
import { type Game, gangOf } from '../../campaign/step';
import { forumColour } from '../report/forumColour';
import { type Block, bold, type Line, type Outline } from '../report/post';

export type Reader = 'all' | 'gm' | { gang: string };

export const mayRead = (reader: Reader, entry: Entry) =>
  reader === 'gm' || (reader === 'all' ? !entry.seenBy : isKnownTo(entry, reader.gang));

/** The gangs whose private affairs it may be told. */
export const gangsOpenTo = (game: Game, reader: Reader): Gang[] =>
  reader === 'all' ? [] : reader === 'gm' ? game.campaign.gangs : [gangOf(game, reader.gang)];

export const gangSpan = ({ name, livery }: Gang) => bold(name, forumColour(livery.base));

export const listOf = (caption: Line, items: readonly Outline[], kind: 'list' | 'spoiler' = 'list'): Block[] =>
  items.length ? [{ kind, caption, items }] : [];

/** A heading with nothing under it is left out. */
export const section = (text: string, blocks: readonly Block[]): Block[] =>
  blocks.length ? [{ kind: 'heading', text }, ...blocks] : [];

export const sentences = (...parts: (string | false | null | undefined | 0)[]) => parts.filter(Boolean).join(' ');
