// Rulings on one fighter's wounds, nerve, stats, ammunition and next roll.

import { armsOf } from '../../content/arms';
import type { Stats } from '../../content/gang';
import type { GmModifier } from '../../content/gmModifier';
import { counted, signed } from '../../content/words';
import { spareKey } from '../../rules/attack/planAmmo';
import { type Body, fleshWoundLimit, takenOut } from '../../rules/body';
import type { Refusal } from '../commands/command';
import { currentStats, isOnBoard, isStanding, nameOf } from '../queries/fighters';
import { armAt, roundsLeft } from '../queries/guns';
import { changeBody, endWatch, settleBody, shedMark } from '../systems/harm';
import { endDryWatch } from '../systems/resolve';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import { announce } from './announce';
import type { Ruler } from './ruling';

const MAX_MODIFIERS = 12;

export const ROLL_NAMES: Record<GmModifier['on'], string> = {
  hit: 'to hit',
  wound: 'to wound',
  save: 'to save',
  score: 'for a combat score',
  ammo: 'for ammo',
  test: 'for a test',
};

const whyAbsent = (world: World, id: FighterId): Refusal =>
  isOnBoard(world, id) ? undefined : `${nameOf(world, id)} is not on the board. Bring them back first.`;

/** Enough flesh wounds take a fighter out, whoever gave them. */
function settle(turn: Turn, id: FighterId, body: Body) {
  const spent = body.fleshWounds > 0 && body.fleshWounds >= fleshWoundLimit(turn.world.fighter[id].stats);
  settleBody(turn, id, spent ? takenOut(body) : body);
}

const STATES = { standing: 'standing', down: 'Down', out: 'Out of Action', fled: 'fled' };

export const setBody: Ruler<'setBody'> = {
  check(table, { fighter, state, wounds, fleshWounds }) {
    const { world } = table;
    const absent = whyAbsent(world, fighter);
    if (absent) return absent;
    if (world.deploying !== null && state !== 'standing') return 'Nobody can fall before the battle has begun.';
    const [{ w }, limit] = [currentStats(table, fighter), fleshWoundLimit(world.fighter[fighter].stats)];
    if (state === 'standing' && (wounds < 1 || wounds > w))
      return `A standing ${nameOf(world, fighter)} has from 1 to ${w} wounds.`;
    if (fleshWounds > Math.max(0, limit - Number(world.deploying !== null)))
      return `${counted(limit, 'flesh wound')} would take ${nameOf(world, fighter)} out.`;
  },
  run(turn, { fighter, state, fleshWounds, ...asked }) {
    const before = turn.world.body[fighter];
    const wounds = state === 'standing' ? asked.wounds : state === 'fled' ? before.wounds : 0;
    const changes = [
      state !== before.state && STATES[state],
      state === 'standing' && counted(wounds, 'wound'),
      fleshWounds !== before.fleshWounds && counted(fleshWounds, 'flesh wound'),
    ];
    announce(turn, ` is set to: ${changes.filter(Boolean).join(', ') || STATES[state]}`, fighter);
    settle(turn, fighter, { ...before, state, wounds, fleshWounds });
  },
};

export const setNerve: Ruler<'setNerve'> = {
  check: ({ world }, { fighter }) =>
    isStanding(world, fighter) ? undefined : `${nameOf(world, fighter)} is not standing.`,
  run(turn, { fighter, broken }) {
    const { world } = turn;
    announce(turn, broken ? ' is broken' : ' is rallied', fighter);
    if (broken) endWatch(turn, fighter);
    turn.emit({ type: 'nerveChanged', fighter, broken, casualtiesSeen: world.sides[world.side[fighter]].casualties });
  },
};

/** Whatever changes a fighter's Wounds leaves the number that it has lost as it was. */
function keepingDamage(turn: Turn, id: FighterId, change: () => void) {
  const before = currentStats(turn, id).w;
  change();
  const body = turn.world.body[id];
  const wounds = Math.max(1, body.wounds + currentStats(turn, id).w - before);
  if (body.state === 'standing' && wounds !== body.wounds) changeBody(turn, id, { ...body, wounds });
}

export const clearMark: Ruler<'clearMark'> = {
  check: ({ world }, { fighter, mark }) =>
    whyAbsent(world, fighter) ??
    (world.body[fighter].marks.includes(mark) ? undefined : `${nameOf(world, fighter)} is not in that state.`),
  run(turn, { fighter, mark }) {
    announce(turn, ` is rid of: ${turn.ruleset.traits[mark].name}`, fighter);
    keepingDamage(turn, fighter, () => shedMark(turn, fighter, mark));
  },
};

const changesIn = (before: Stats, after: Stats) =>
  (Object.keys(before) as (keyof Stats)[]).flatMap((key) =>
    before[key] === after[key] ? [] : `${key.toUpperCase()} ${after[key]} (was ${before[key]})`,
  );

export const setStats: Ruler<'setStats'> = {
  check: ({ world }, { fighter, stats }) =>
    whyAbsent(world, fighter) ??
    (changesIn(world.fighter[fighter].stats, stats).length ? undefined : 'Those are the same stats.'),
  run(turn, { fighter, stats }) {
    const { world } = turn;
    announce(turn, ` now has ${changesIn(world.fighter[fighter].stats, stats).join(', ')}`, fighter);
    keepingDamage(turn, fighter, () => turn.emit({ type: 'statsSet', fighter, stats }));
    if (world.body[fighter].fleshWounds >= Math.max(1, fleshWoundLimit(stats)))
      settle(turn, fighter, world.body[fighter]);
  },
};

export const setAmmo: Ruler<'setAmmo'> = {
  check({ world }, { fighter, slot, loaded }) {
    const arm = armsOf(world.fighter[fighter])[slot];
    if (!arm) return `${nameOf(world, fighter)} has no such weapon.`;
    if (!loaded && arm.kind === 'melee' && !arm.reach) return `${arm.name} has no ammunition.`;
    if (!loaded && world.arms[fighter].jammed.includes(arm.supply)) return `${arm.name} is already out.`;
    return whyAbsent(world, fighter);
  },
  run(turn, { fighter, slot, loaded }) {
    const { world, emit } = turn;
    const { name, host, supply } = armAt(world, fighter, slot);
    announce(turn, `'s ${name.toLowerCase()} is ${loaded ? 'restored and loaded' : 'emptied'}`, fighter);
    if (!loaded) {
      const rounds = roundsLeft(world, fighter, supply);
      emit(
        rounds
          ? { type: 'expended', fighter, slot: supply, left: 0, rounds }
          : { type: 'jammed', fighter, slot: supply },
      );
      return endDryWatch(turn, fighter);
    }
    if (world.arms[fighter].lost.some((loss) => loss.slot === host))
      emit({ type: 'weaponRecovered', fighter, slot: host });
    emit({ type: 'reloaded', fighter, slot: supply });
    const body = world.body[fighter];
    const spent = body.spent.filter((key) => key !== spareKey(host));
    if (spent.length < body.spent.length) changeBody(turn, fighter, { ...body, spent });
  },
};

export const addModifier: Ruler<'addModifier'> = {
  check({ world }, { fighter, modifier }) {
    if (!modifier.value) return 'A modifier of 0 changes nothing.';
    const { modifiers = [] } = world.fighter[fighter];
    return modifiers.length < MAX_MODIFIERS
      ? whyAbsent(world, fighter)
      : `A fighter has at most ${MAX_MODIFIERS} modifiers waiting.`;
  },
  run(turn, { fighter, modifier }) {
    const { on, label, value } = modifier;
    announce(turn, ` has ${signed(value)} on the next roll ${ROLL_NAMES[on]} (${label})`, fighter);
    turn.emit({
      type: 'modifiersSet',
      fighter,
      modifiers: [...(turn.world.fighter[fighter].modifiers ?? []), modifier],
    });
  },
};

export const clearModifiers: Ruler<'clearModifiers'> = {
  check: ({ world }, { fighter }) =>
    world.fighter[fighter].modifiers ? undefined : `${nameOf(world, fighter)} has no modifier waiting.`,
  run(turn, { fighter }) {
    announce(turn, "'s modifiers are withdrawn", fighter);
    turn.emit({ type: 'modifiersSet', fighter, modifiers: [] });
  },
};
