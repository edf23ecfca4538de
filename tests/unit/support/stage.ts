// A battle on a tiny map, driven by commands in words. A fighter's initial gives its side: A is 0, B is 1, C is 2.
import { expect } from 'vitest';
import { applyEvent } from '../../../src/battle/applyEvent';
import { startBattle, submit } from '../../../src/battle/battle';
import { commandSchema } from '../../../src/battle/commands/command';
import { eventSchema } from '../../../src/battle/events';
import { rulingSchema } from '../../../src/battle/gm/ruling';
import { strideOf } from '../../../src/battle/queries/fighters';
import { createWorld } from '../../../src/battle/world';
import { cellNamed } from '../../../src/board/cellNames';
import { levelFileSchema } from '../../../src/content/level';
import { FIRE_MODES } from '../../../src/rules/attack/fireModes';
import { scriptedDice, seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { SKIRMISH_TERMS, skirmish } from '../../../src/ruleset/skirmish';
import { contextFrom, fighterFrom } from './fighters';
import { eventLine } from './lines';
import { boardFrom, levelFrom } from './plans';

const ANY_LEVEL = levelFrom(['..'], [['A1'], ['B1']]);

export function setupFrom(level, cast, { teams = [0, 1, 2, 3], controllers = [], byHand = false, ...terms } = {}) {
  const seats = [...'ABCD'].flatMap((initial, side) => {
    const names = Object.keys(cast).filter((name) => name[0] === initial);
    const gang = { name: `Gang ${initial}`, fighters: names.map((name) => fighterFrom(name, cast[name], terms.books)) };
    return names.length ? [{ gang, team: teams[side], controller: controllers[side] ?? 'human' }] : [];
  });
  const { houseRules, conditions } = contextFrom(terms);
  const roundLimit = terms.roundLimit ?? SKIRMISH_TERMS.roundLimit;
  return skirmish(
    levelFileSchema.parse(level),
    seats,
    { houseRules, conditions, roundLimit, ...(terms.books && { books: terms.books }) },
    byHand,
  );
}

/** Reads `Ann move C2`, `Ann shoot Bob 1 rapid` (a slot), `Ann charge Bob C2 [0,1]` (a grip) or `Bob answer no`.
 * `+Bea` shares a burst, and `!feint` is a tactic. `Ann ability war-cry` may name a cell or a fighter, and a slot. */
export function commandFrom(world, text: string) {
  const idOf = (name) => world.fighter.findIndex((fighter) => fighter.name === name);
  const [name, type, ...words] = text.split(' ');
  const fighter = idOf(name);
  const command = { type, fighter, slot: 0, mode: 'single', held: world.arms[fighter].held, choice: null };
  if (type === 'ability') Object.assign(command, { slot: undefined, at: world.position[fighter] });
  for (const word of words) {
    if ((type === 'deed' || type === 'ability') && word === words[0]) command[type] = word;
    else if (FIRE_MODES.includes(word)) command.mode = word;
    else if (word[0] === '+') command.others = [...(command.others ?? []), idOf(word.slice(1))];
    else if (word[0] === '!') command.tactic = word.slice(1);
    else if (/^\d/.test(word)) Object.assign(command, { slot: Number(word), choice: Number(word) });
    else if (word[0] === '[') command.held = JSON.parse(word);
    else if (/\d/.test(word))
      command[['shootAt', 'deed', 'ability'].includes(type) ? 'at' : 'to'] = cellNamed(world.terrain, word);
    else if (type === 'ability') command.at = world.position[idOf(word)];
    else if (word !== 'no') command.target = idOf(word);
  }
  return commandSchema.parse(command);
}

export function rulingFrom({ fighter: fighters, terrain }, { fighter, to, cells, ...rest }) {
  return rulingSchema.parse({
    ...rest,
    fighter: fighters.findIndex(({ name }) => name === fighter),
    to: to && cellNamed(terrain, to),
    cells: cells?.map((name) => cellNamed(terrain, name)),
  });
}

function linesFrom({ battle, events }, faces) {
  const lines = events.map((event) => eventLine(battle.world, eventSchema.parse(event)));
  const thrown = events.flatMap((event) => event.faces ?? []);
  expect(thrown, `dice left unused after\n${lines.join('\n')}\n`).toEqual(faces);
  return lines;
}

function gameFrom(battle) {
  const game = {
    battle,
    /** The world that it began with, and all that has happened since. */
    start: battle.world,
    events: [],
    /** Sends a command that must be accepted and must use exactly these dice. */
    play(text: string, faces: number[] = []) {
      const { world, pending, dice } = game.battle;
      // An answer runs its command again, so it needs that command's dice as well.
      const script = scriptedDice(pending ? [...dice.faces, ...faces] : faces);
      const outcome = submit(RULESET, { ...game.battle, dice: script }, commandFrom(world, text));
      expect(outcome.refusal, text).toBeUndefined();
      game.battle = outcome.battle;
      game.events.push(...outcome.events);
      return linesFrom(outcome, faces);
    },
    /** Sends a GM's ruling, in which `fighter` is a name, and `to` and `cells` are cell names. */
    rule(ruling, faces: number[] = []) {
      const outcome = submit(
        RULESET,
        { ...game.battle, dice: scriptedDice(faces) },
        rulingFrom(game.battle.world, ruling),
      );
      expect(outcome.refusal, ruling.type).toBeUndefined();
      game.battle = outcome.battle;
      game.events.push(...outcome.events);
      return linesFrom(outcome, faces);
    },
    objection: (ruling) =>
      submit(RULESET, { ...game.battle, dice: seededDice('any') }, rulingFrom(game.battle.world, ruling)).refusal,
    /** Ends each of these fighters' activations in turn; the dice are for the last. */
    pass: (names: string, faces: number[] = []) =>
      names.split(' ').flatMap((name, place, all) => game.play(`${name} end`, place === all.length - 1 ? faces : [])),
    /** Tries a command without keeping its result. */
    refusal: (text: string) =>
      submit(RULESET, { ...game.battle, dice: seededDice('any') }, commandFrom(game.battle.world, text)).refusal,
    table: () => ({ world: game.battle.world, ruleset: RULESET }),
  };
  return game;
}

/** Starts a battle in the ordinary way; `opening` is what happened before the first command. */
export function begin(setup, faces: number[] = []) {
  const progress = startBattle(RULESET, setup, scriptedDice(faces));
  return Object.assign(gameFrom(progress.battle), { opening: linesFrom(progress, faces) });
}

/** Opens in round 1 with everyone in place, activating in the order listed. Without `at`, a fighter is already out.
 * `dress` may change the world before it begins. */
export function stage(plans, cast, { prize = [], dress, ...options } = {}) {
  const { terrain, at } = boardFrom(...[plans].flat());
  const world = { ...createWorld(setupFrom(ANY_LEVEL, cast, options)), terrain, prize: prize.map(at) };
  const order = Object.keys(cast).map((name) => world.fighter.findIndex((fighter) => fighter.name === name));
  for (const [place, spec] of Object.values(cast).entries()) {
    const fighter = order[place];
    if (spec.at) applyEvent(world, { type: 'placed', fighter, cell: at(spec.at) });
    world.body[fighter] = { ...world.body[fighter], ...(spec.at ? spec.body : { state: 'out', wounds: 0 }) };
    for (const slot of spec.jammed ?? []) applyEvent(world, { type: 'jammed', fighter, slot });
  }
  dress?.(world, at);
  const lost = world.sides.map(
    (_, side) => world.body.filter(({ state }, id) => world.side[id] === side && state === 'out').length,
  );
  applyEvent(world, { type: 'orderSet', order });
  applyEvent(world, { type: 'roundBegan', round: 1, lost });
  applyEvent(world, { type: 'activated', fighter: order[0], turn: 0 });
  applyEvent(world, { type: 'paced', fighter: order[0], stride: strideOf({ world, ruleset: RULESET }, order[0]) });
  return gameFrom({ world, dice: scriptedDice([]), pending: null });
}
