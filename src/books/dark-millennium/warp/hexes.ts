// The four powers that strike one enemy in sight, chosen by the dice.

import { lossOf } from '../../../ai/scoring/worth';
import { bears, combatantOf, contextOf, isVehicle, nameOf, standingEnemiesOf } from '../../../battle/queries/fighters';
import { lineBetween } from '../../../battle/queries/sight';
import { endWatch, giveMark } from '../../../battle/systems/harm';
import { suffer } from '../../../battle/systems/resolve';
import { passesTest, rollFace, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { attackOdds } from '../../../rules/attack/attackOdds';
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { plainStrike } from '../../../rules/attack/planStrike';
import { planBlow } from '../../../rules/attack/planVolley';
import { sum } from '../../../rules/dice';
import { TARGET } from '../../../rules/sequence/sequence';
import type { Affliction, Attack, Volley } from '../../../rules/steps/attack';
import { chanceToMeet } from '../../../rules/tests';
import { helpless } from '../../../traits/marks';
import type { Trait, Traits } from '../../../traits/trait';
import { plainDamage } from '../combat/pool';
import { casting, type Power } from './casting';
import { type PowerId, powersOf, willTestOf } from './psykers';

export const ENTRANCED = 'entranced';
/** The second of its two rounds. */
export const STIRRING = 'stirring';
const PINK_FIRE_STRENGTH = 4;

interface Hex {
  name: string;
  summary: string;
  /** Between the psyker's name and the victim's. */
  text: string;
  plan(table: Table, psyker: FighterId, victim: FighterId): Attack;
  /** It is a trance, which a Will Power test resists. */
  entrances?: true;
}

function hitsOn(table: Table, by: FighterId, victim: FighterId, draft: StrikeDraft, volley: Partial<Volley> = {}) {
  const { world } = table;
  const attack = planBlow(contextOf(table), combatantOf(world, by), combatantOf(world, victim), draft);
  return { ...attack, volley: { ...(attack.volley as Volley), ...volley } };
}

/** A hit that does nothing but leave a mark. */
export const afflicting = (table: Table, by: FighterId, victim: FighterId, affliction: Omit<Affliction, 'strike'>) =>
  hitsOn(
    table,
    by,
    victim,
    { ...plainStrike('area', affliction.cause, 0), woundRolls: 0 },
    { affliction: { ...affliction, strike: undefined } },
  );

/** A vehicle has no mind for the warp to find. */
export const enemiesInSight = (table: Table, psyker: FighterId) =>
  standingEnemiesOf(table.world, psyker).filter((id) => !isVehicle(table.world, id) && lineBetween(table, psyker, id));

function drawLots(turn: Turn, psyker: FighterId, victims: readonly FighterId[], cause: string) {
  if (victims.length === 1) return victims[0];
  const roll = { purpose: 'chart', sides: victims.length, cause, words: 'lets the warp choose' } as const;
  const total = rollFace(turn, psyker, roll, (face) => ({
    text: nameOf(turn.world, victims[face - 1]),
    tone: 'plain',
  }));
  return victims[total - 1];
}

function entrance(turn: Turn, victim: FighterId, cause: string) {
  const { world } = turn;
  const threshold = willTestOf(world, victim);
  if (passesTest(turn, victim, { purpose: 'test', dice: 2, threshold, cause, words: 'tries to look away' })) return;
  giveMark(turn, victim, ENTRANCED);
  endWatch(turn, victim);
}

function hex(id: PowerId, { name, summary, text, plan, entrances }: Hex): Trait {
  const victimsOf = (table: Table, psyker: FighterId) =>
    enemiesInSight(table, psyker).filter(
      (enemy) => !entrances || ![ENTRANCED, STIRRING].some((mark) => bears(table.world, enemy, mark)),
    );
  const harmOf = (table: Table, psyker: FighterId) =>
    victimsOf(table, psyker).map((target, _, all) => ({
      target,
      attack: plan(table, psyker, target),
      chance: (entrances ? 1 - chanceToMeet(willTestOf(table.world, target), 2) : 1) / all.length,
    }));
  const power: Power = {
    check: (table, psyker) =>
      victimsOf(table, psyker).length ? undefined : `${nameOf(table.world, psyker)} can see no enemy for ${name}.`,
    forecast(table, psyker) {
      const harm = harmOf(table, psyker);
      return { harm, cells: harm.map(({ target }) => table.world.position[target]) };
    },
    worth: (table, psyker) =>
      sum(
        harmOf(table, psyker).map(
          ({ target, attack, chance }) => chance * lossOf(table.world, target, TARGET, attackOdds(attack).endings),
        ),
      ),
    run(turn, psyker) {
      const target = drawLots(turn, psyker, victimsOf(turn, psyker), name);
      turn.emit({ type: 'befell', fighter: psyker, trait: id, text, target, at: turn.world.position[target] });
      if (entrances) entrance(turn, target, name);
      else suffer(turn, target, plan(turn, psyker, target), psyker);
    },
  };
  return { name, summary: `A random enemy in sight ${summary}`, ability: casting(name, power) };
}

const trance = (summary: string): Trait => ({
  name: 'Entranced',
  summary: `It does nothing until the end of ${summary}, and in a fight has one die and lands no hits.`,
  lapses: ['felled'],
  activate: () => ({ cause: 'Entranced', pass: {}, fail: { idles: true } }),
  stride(stride) {
    stride.unable = 'entranced';
  },
  fight: helpless('Entranced'),
});

export const HEXES: Traits = {
  'doom-bolt': hex('doom-bolt', {
    name: 'Doom-bolt',
    summary: 'loses 2D6 wounds, whatever its Toughness and armour.',
    text: 'hurls a Doom-bolt at',
    plan: (...parties) => hitsOn(...parties, { ...plainDamage('shot', 'Doom-bolt', '2D6'), unsaved: true }),
  }),
  'blade-wind': hex('blade-wind', {
    name: 'Blade Wind',
    summary: 'loses D6 wounds times the number of the psyker’s powers, less its armour.',
    text: 'sends a storm of blades at',
    plan(table, psyker, victim) {
      const damage = powersOf(table.world, psyker).length;
      return hitsOn(table, psyker, victim, { ...plainDamage('shot', 'Blade Wind', 'D6'), damage });
    },
  }),
  'beam-of-slaanesh': hex('beam-of-slaanesh', {
    name: 'Beam of Slaanesh',
    summary: 'tests Will Power, or does nothing in this round and the next.',
    text: 'turns a rainbow beam on',
    plan: (...parties) =>
      afflicting(...parties, { mark: ENTRANCED, cause: 'Beam of Slaanesh', test: undefined, lesser: undefined }),
    entrances: true,
  }),
  'pink-fire': hex('pink-fire', {
    name: 'Pink Fire of Tzeentch',
    summary: `takes D6 hits of Strength ${PINK_FIRE_STRENGTH}.`,
    text: 'pours pink fire over',
    plan: (...parties) => hitsOn(...parties, plainStrike('shot', 'Pink Fire', PINK_FIRE_STRENGTH), { shots: 'D6' }),
  }),
  [ENTRANCED]: { ...trance('the next round'), gained: 'stands entranced', verb: 'entrance' },
  [STIRRING]: { ...trance('this round'), shed: 'comes out of the trance' },
};
