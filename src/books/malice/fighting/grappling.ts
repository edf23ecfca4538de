import type { BattleEvent, EventOf } from '../../../battle/events';
import { bears, engagedWith, fightersWhere } from '../../../battle/queries/fighters';
import { giveMark, shedMark } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import type { Corner } from '../../../rules/attack/drafts';
import { statsOf } from '../../../rules/attack/hooks';
import { totalFrom } from '../../../rules/roll';
import { ATTACKER, type Role, TARGET, withRole } from '../../../rules/sequence/sequence';
import type { Fight } from '../../../rules/steps/attack';
import type { Traits } from '../../../traits/trait';
import { followedBy, isMachine } from '../armoury/aftereffect';
import { revise, withBlows, withPool, withRemark } from './revising';
import { subdue } from './subduing';

const HELD = 'held';
const HOLDING = 'holding';

const seizing = (fight: Fight, corner: Corner, cause: string) =>
  isMachine(corner.rival)
    ? fight
    : withBlows(fight, corner, (hit) => followedBy(hit, { cause, on: 'hit', mark: HELD }));

const meets = (turn: Turn, id: FighterId, mark: string) =>
  engagedWith(turn.world, id).some((rival) => bears(turn.world, rival, mark));

/** The winner of a fight is free, and has hold of a loser whom nobody else has. */
export function settleHolds(turn: Turn, fought: EventOf<'fought'>, winner: FighterId) {
  const { world } = turn;
  const loser = winner === fought.fighter ? fought.target : fought.fighter;
  if (bears(turn.world, winner, HELD)) shedMark(turn, winner, HELD);
  if (bears(turn.world, loser, HELD) && engagedWith(world, winner).includes(loser) && !meets(turn, loser, HOLDING))
    giveMark(turn, winner, HOLDING);
}

/** A garrote's free blow, as from stealth, holds as surely as one in a fight. */
export function throttleCaught(turn: Turn, { fighter, target, cause }: EventOf<'caught'>) {
  const { world } = turn;
  const strangles = world.fighter[fighter].weapons.some(
    ({ name, traits }) => name === cause && traits.includes('strangling'),
  );
  if (!strangles || !engagedWith(world, fighter).includes(target)) return;
  giveMark(turn, target, HELD);
  giveMark(turn, fighter, HOLDING);
}

/** A hold needs both of its parties. */
export function loosenHolds(turn: Turn, { type }: BattleEvent) {
  if (type !== 'activationEnded' && type !== 'roundBegan') return;
  for (const [mark, partner] of [
    [HELD, HOLDING],
    [HOLDING, HELD],
  ])
    for (const id of fightersWhere(turn.world, (each) => bears(turn.world, each, mark)))
      if (!meets(turn, id, partner)) shedMark(turn, id, mark);
}

export const GRAPPLING: Traits = {
  grapple: {
    name: 'Grapple',
    summary:
      'In a melee anyone may fight with Strength in place of WS. Each side has one die and no parries. A win is one bare-handed hit, and the loser is held.',
    inForce: true,
    weaponless: true,
    tactic: ({ attacking, charging }, { kit }) => attacking && !charging && !kit.nature?.handless,
    fight(draft, _, context) {
      if (draft.tactic !== 'grapple') return;
      revise(draft, (fight, corner) => {
        const wrestling = (sofar: Fight, role: Role) => {
          const [skill, ...others] = sofar.contest.pools[role].bonus.parts;
          const { s } = statsOf(context, role === corner.role ? corner.own : corner.rival);
          // Were it Strength alone, any clerk could tie a swordsman up.
          const basis = role === corner.role || s > skill.value ? { label: 'Strength', value: s } : skill;
          const dice = totalFrom([{ label: 'Grapple', value: 1 }]);
          return withPool(sofar, role, { dice, bonus: totalFrom([basis, ...others]), parriesAgainst: 0 });
        };
        const locked = ([ATTACKER, TARGET] as const).reduce(wrestling, seizing(fight, corner, 'Grapple'));
        const limits = withRole(locked.contest.limits, corner.role, 1);
        return withRemark({ ...locked, contest: { ...locked.contest, limits } }, 'A win is one hit, and a hold.');
      });
    },
  },
  [HELD]: {
    name: 'Held',
    summary: 'It fights at −1 with one die and no parries, and cannot shoot or disengage, until it wins a fight.',
    gained: 'is held fast',
    shed: 'is held no longer',
    verb: 'hold',
    hampers: 0.18,
    lapses: ['felled'],
    feat: (feat) => feat === 'heldFast',
    stride(stride) {
      stride.run = 0;
      stride.unable ??= 'held';
    },
    fight(fight) {
      fight.score.push({ label: 'Held', value: -1 });
      Object.assign(fight, { oneDie: 'Held', cannotParry: true });
    },
  },
  [HOLDING]: {
    name: 'Holding',
    summary: 'It has an opponent in its grip, who goes free if it falls or leaves.',
    lapses: ['felled'],
  },
  strangling: {
    name: 'Strangling',
    summary: 'It is used at −1 WS, or at +2 against one who is held. Whoever it hits is held.',
    fight(draft) {
      revise(draft, (fight, corner) => {
        const value = corner.rival.body.marks.includes(HELD) ? 2 : -1;
        const bonus = totalFrom([...fight.contest.pools[corner.role].bonus.parts, { label: 'Strangling', value }]);
        return withPool(seizing(fight, corner, 'Strangling'), corner.role, { bonus });
      });
    },
  },
  throttle: {
    name: 'Throttle',
    summary: 'It may be used to choke: its hits are then less than lethal.',
    tactic: ({ attacking }) => attacking,
    fight(fight, _, context) {
      if (fight.tactic === 'throttle') subdue(fight, context, () => true);
    },
  },
};
