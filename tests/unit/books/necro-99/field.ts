// Battles and attacks under Necro '99.
import { loadBooks } from '../../../../src/ruleset/books/library';
import { shot } from '../../support/attacks';
import { openPlan } from '../../support/plans';
import { stage } from '../../support/stage';

export const books = ['necro-99'];
await loadBooks(books);

export const necroShot = (weapon, { ann = {}, bob = {}, ...how } = {}) =>
  shot(weapon, { books, ann: { books, ...ann }, bob: { books, ...bob }, ...how });

/** Open ground of 20 by 9. One of each side stands far off, so that a fall does not end the battle. */
export const field = (cast, plan = openPlan(20, 9)) =>
  stage(plan, { ...cast, Azz: { at: 'A9' }, Bzz: { at: 'T9' } }, { books });

export const idOf = (game, name) => game.battle.world.fighter.findIndex((fighter) => fighter.name === name);
export const marksOf = (game, name) => game.battle.world.body[idOf(game, name)].marks;
