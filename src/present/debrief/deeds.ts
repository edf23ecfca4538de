// Who did what, from a battle's events alone.
import { applyEvent } from '../../battle/applyEvent';
import type { BattleEvent, EventOf } from '../../battle/events';
import { teamOf } from '../../battle/queries/fighters';
import { cloneWorld, type FighterId, type World } from '../../battle/world';
import type { Body } from '../../rules/body';
import { Blame, type Cause } from './blame';
import { type Feat, featIn } from './feats';

/** A fighter goes off its feet, or from Down to out or fled. */
export interface Downfall extends Cause {
  fighter: FighterId;
  from: Body['state'];
  round: number;
  moment: number;
}

const noDeeds = () => ({
  /** A template is one shot, which hits if it catches an enemy. */
  shots: 0,
  hits: 0,
  fights: 0,
  fightsWon: 0,
  /** Points of damage that got through to an enemy, and to itself. */
  wounds: 0,
  woundsTaken: 0,
  /** Standing enemies that it felled, and its own team's. */
  takeDowns: [] as Downfall[],
  friendsFelled: [] as Downfall[],
  /** Enemies who were already Down when it put them out. */
  finished: [] as Downfall[],
  /** Since it last stood. */
  downfalls: [] as Downfall[],
  withdrew: false,
  feats: [] as Feat[],
});
export type Deeds = ReturnType<typeof noDeeds>;

/** By fighter id, with the world after the events. `start` is the world before them. */
export function deedsOf(start: World, events: readonly BattleEvent[]) {
  const world = cloneWorld(start);
  const deeds = world.fighter.map(noDeeds);
  const blame = new Blame();
  const areEnemies = (a: FighterId, b: FighterId) => teamOf(world, a) !== teamOf(world, b);
  /** The template that is in the air. */
  let lob: { by: FighterId; hit: boolean } | undefined;
  let activationBegan = 0;

  function noteRoll({ fighter, purpose, verdict, total = 1 }: EventOf<'rolled'>) {
    const own = deeds[fighter];
    if (purpose === 'hit' && !lob && (verdict === 'hit' || verdict === 'miss')) {
      own.shots++;
      own.hits += Number(verdict === 'hit');
    }
    if (verdict === 'win') own.fightsWon++;
    if (purpose !== 'injury') return;
    own.woundsTaken += total;
    const { by } = blame.of(fighter);
    if (by !== undefined && areEnemies(by, fighter)) deeds[by].wounds += total;
  }

  function noteBody(fighter: FighterId, { state }: Body, cause: Cause, moment: number) {
    const from = world.body[fighter].state;
    if (state === 'standing') deeds[fighter].downfalls = [];
    if (state === 'standing' || state === from) return;
    const downfall = { ...cause, fighter, from, round: world.round, moment };
    deeds[fighter].downfalls.push(downfall);
    const { by = fighter } = cause;
    if (by === fighter) return;
    const justFelled = deeds[by].takeDowns.some((own) => own.fighter === fighter && own.moment > activationBegan);
    if (from === 'standing') deeds[by][areEnemies(by, fighter) ? 'takeDowns' : 'friendsFelled'].push(downfall);
    else if (areEnemies(by, fighter) && !justFelled) deeds[by].finished.push(downfall);
  }

  for (const [place, event] of events.entries()) {
    blame.follow(event, world);
    if (event.type === 'activated' || event.type === 'roundEnded') activationBegan = place;
    if (['activated', 'roundEnded', 'shot', 'chargeSpent', 'deedBegan', 'abilityUsed'].includes(event.type))
      lob = undefined;
    if (event.type === 'shotAt' || (event.type === 'burst' && event.how === 'timed')) {
      lob = { by: event.fighter, hit: false };
      deeds[lob.by].shots++;
    }
    if (event.type === 'caught' && lob?.by === event.fighter && !lob.hit && areEnemies(lob.by, event.target)) {
      lob.hit = true;
      deeds[lob.by].hits++;
    }
    if (event.type === 'fought') for (const id of [event.fighter, event.target]) deeds[id].fights++;
    if (event.type === 'rolled') noteRoll(event);
    if (event.type === 'bodyChanged') noteBody(event.fighter, event.body, blame.of(event.fighter), place + 1);
    if (event.type === 'sighted') noteBody(event.fighter, event.body, { how: 'unseen' }, place + 1);
    if (event.type === 'left' || event.type === 'placed')
      deeds[event.fighter].withdrew = event.type === 'left' && event.how === 'withdrew';
    const feat = featIn(event, world);
    if (feat) deeds[feat[0]].feats.push(feat[1]);
    if (event.type === 'enlisted') deeds.push(noDeeds());
    applyEvent(world, event);
  }
  return { deeds, world };
}
