// A recorded battle's commands through the engine, beside a trivial game's moves through boardgame.io's reducer.
import { playOut } from '../../../src/ai/playOut';
import { startBattle, submit } from '../../../src/battle/battle';
import { seededDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { duration, race, rounded } from '../figures';
import { LARGE, SMALL, setupOf } from '../inputs';
import { peer } from '../peers';

const TARGET = 10;
const PASSES = 9;
const PIECES = 12;
/** Of one game, since the reducer's undo history grows. */
const PEER_MOVES = 100;
const PEER_GAMES = 20;

function trivialGames() {
  process.env.NODE_ENV = 'production';
  const { CreateGameReducer, InitializeGame } = peer('boardgame.io/internal');
  const game = {
    setup: () => ({ pieces: Array.from({ length: PIECES }, (_, x) => ({ x, y: 0 })) }),
    moves: {
      step({ G }, piece) {
        G.pieces[piece].y++;
      },
    },
  };
  const [reduce, start] = [CreateGameReducer({ game }), InitializeGame({ game, numPlayers: 2 })];
  return () => {
    for (let played = 0; played < PEER_GAMES; played++) {
      let state = start;
      for (let move = 0; move < PEER_MOVES; move++)
        state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'step', args: [move % PIECES], playerID: '0' } });
      if (state.G.pieces[0].y !== Math.ceil(PEER_MOVES / PIECES)) throw new Error('The peer refused a move.');
    }
  };
}

function recordedBattle(size, seed) {
  const setup = setupOf(size, seed);
  // A copy of the set-up shares nothing that an earlier pass has worked out.
  const open = () => startBattle(RULESET, structuredClone(setup), seededDice(seed)).battle;
  const commands = Array.from(playOut(RULESET, open()), ({ command }) => command);
  return { commands, openings: Array.from({ length: 2 * PASSES }, open) };
}

function rerun({ openings, commands }) {
  let battle = openings.pop();
  for (const command of commands) battle = submit(RULESET, battle, command).battle;
  if (!battle.world.result) throw new Error('The battle did not end as recorded.');
}

export function measure({ seed }) {
  return [
    [SMALL, 30],
    [LARGE, 1],
  ].map(([size, count]) => {
    const battles = Array.from({ length: count }, (_, place) => recordedBattle(size, `${seed}/${place}`));
    const [ourTime, theirTime] = race([() => battles.forEach(rerun), trivialGames()], PASSES);
    const ours = ourTime / battles.flatMap(({ commands }) => commands).length;
    const theirs = theirTime / (PEER_GAMES * PEER_MOVES);
    return {
      work: 'A recorded command through the engine',
      size: size.name,
      ours: `${duration(ours)}, ${rounded(theirs / ours)}× as fast`,
      peer: `${duration(theirs)}, \`boardgame.io\``,
      target: `${TARGET}×`,
      met: theirs / ours >= TARGET,
    };
  });
}
