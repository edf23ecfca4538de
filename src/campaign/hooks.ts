// Asking a campaign's books.
import { sum } from '../rules/dice';
import type { BookHooks, Edge } from './rules';
import type { Scope } from './state/effect';
import type { Game } from './step';

export const firstAnswer = <Answer>({ rules }: Pick<Game, 'rules'>, ask: (hooks: BookHooks) => Answer | undefined) =>
  rules.hooks.map(ask).find((answer) => answer !== undefined);

export const edgeOn = (game: Game, scope: Scope, on: Edge) =>
  sum(game.rules.hooks.map((hooks) => hooks.edge?.(game, scope, on) ?? 0));
