// One fight, played many times over with other dice.
import { worldAfter } from '../../battle/applyEvent';
import { type Progress, startBattle, submit, whoDecides } from '../../battle/battle';
import type { AnyCommand } from '../../battle/commands/anyCommand';
import { fightersWhere } from '../../battle/queries/fighters';
import { HUMAN, type Setup } from '../../battle/setup';
import { createWorld, type FighterId } from '../../battle/world';
import { InputError } from '../../content/inputError';
import { trunkOf, whyNotRun } from '../../replay/branch';
import { type BattleRecord, battleFrom, eventsOf, GM, isOver, newRecord, recorded } from '../../replay/record';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';
import { unguided } from '../../tutorial/setup';
import { fightOut } from './bout';

/** A fight from its start, or from where a record of it stops. */
export interface Position {
  setup: Setup;
  record?: BattleRecord;
}

/** Plain data, so that it can be handed to a worker. */
export interface Fight extends Position {
  /** The AI that plays for people. */
  standIn: string;
  seed: string;
}

/** A command that is waiting for an answer is taken back. The GM's papers are left behind. */
export function positionIn(live: BattleRecord): Position {
  if (isOver(live)) throw new InputError('This battle is over. Rewind it to see how else it might have gone.');
  const fault = whyNotRun(RULESET, live);
  if (fault) throw new InputError(fault);
  const setup = unguided(live.setup);
  const trunk = trunkOf(live, eventsOf(live.entries).length);
  // Sharing the seed keeps it out of any copy of a sample that is made for the players.
  return { setup, record: { ...trunk, setup, copyFor: 'gm', sharesSeed: true, struck: [], postbag: undefined } };
}

export const worldAt = ({ setup, record }: Position) =>
  record ? worldAfter(setup, eventsOf(record.entries)) : createWorld(setup);

type Opener = (seed: string, keep: boolean) => { opening: Progress; record?: BattleRecord };

function fromTheStart({ setup: drafted, standIn }: Fight): Opener {
  const sides = drafted.sides.map((side) => (side.controller === HUMAN ? { ...side, controller: standIn } : side));
  const setup = { ...drafted, sides, deployByHand: false };
  return (seed, keep) => {
    const opening = startBattle(RULESET, setup, seededDice(seed));
    return { opening, record: keep ? newRecord(setup, seed, opening) : undefined };
  };
}

/** The changes are rulings, so that a sample's record can be verified like any other. */
function fromTheRecord(trunk: BattleRecord, standIn: string): Opener {
  const start = battleFrom(trunk);
  const people = fightersWhere(start.world, (id) => start.world.controller[id] === HUMAN);
  return (seed, keep) => {
    let [battle, record] = [start, keep ? trunk : undefined];
    function send(command: AnyCommand) {
      const outcome = submit(RULESET, battle, command);
      if ('refusal' in outcome) throw new InputError(outcome.refusal);
      record &&= recorded(record, command, GM, outcome);
      battle = outcome.battle;
    }
    send({ type: 'freshDice', seed });
    if (battle.world.typing) send({ type: 'typeDice', on: false });
    while (battle.world.deploying !== null)
      send({ type: 'ready', fighter: whoDecides(battle.world, null) as FighterId });
    if (people.length && !battle.world.result) send({ type: 'handOver', fighters: people, controller: standIn });
    return { opening: { battle, events: [] }, record };
  };
}

/** A battle depends only on the fight and its own place in the series. */
export function fightPlayer(fight: Fight) {
  const open = fight.record ? fromTheRecord(fight.record, fight.standIn) : fromTheStart(fight);
  function play(place: number, keep: boolean) {
    const { opening, record } = open(`${fight.seed}/${place}`, keep);
    return fightOut(opening, record);
  }
  return {
    bout: (place: number) => play(place, false).bout,
    record: (place: number) => ({
      ...(play(place, true).record as BattleRecord),
      name: `Simulated battle ${place + 1}`,
    }),
  };
}
export type FightPlayer = ReturnType<typeof fightPlayer>;
