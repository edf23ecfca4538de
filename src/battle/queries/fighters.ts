import { cellsInContact } from '../../board/contact';
import { type Cell, NOWHERE } from '../../board/terrain';
import { namesAlike } from '../../content/names';
import type { Nature } from '../../content/nature';
import type { StrikeDraft, TestDraft } from '../../rules/attack/drafts';
import { type Combatant, hooksOf, statsOf } from '../../rules/attack/hooks';
import { planTest } from '../../rules/attack/planTest';
import { planMishap } from '../../rules/attack/planVolley';
import { isLost } from '../../rules/body';
import type { Modifier } from '../../rules/roll';
import type { BattleHooks, Feat, Stride } from '../hooks';
import { type FighterId, type Table, USUAL_STRIDE, type World } from '../world';

export const nameOf = (world: World, id: FighterId) => world.fighter[id].name;
export const teamOf = (world: World, id: FighterId) => world.sides[world.side[id]].team;
export const isOnBoard = (world: World, id: FighterId) => (world.position[id] ?? NOWHERE) !== NOWHERE;
export const isStanding = (world: World, id: FighterId) => isOnBoard(world, id) && world.body[id].state === 'standing';

/** The one whose turn it is or, as a round begins, the first of those who are left. */
export const fighterInTurn = (world: World) =>
  world.order[world.turn] ?? world.order.find((id) => isOnBoard(world, id)) ?? world.order[0];

export const bears = (world: World, id: FighterId, mark: string) => world.body[id].marks.includes(mark);

const GANGER: Nature = {};
export const natureOf = (world: World, id: FighterId) => world.fighter[id].nature ?? GANGER;
export const isVehicle = (world: World, id: FighterId) => natureOf(world, id).moves === 'drives';

/** On its own feet, and known to the enemy: one who can be attacked, and who is in the way. */
export const isExposed = (world: World, id: FighterId) =>
  isOnBoard(world, id) && world.carrier[id] === null && world.caged !== id && !world.hidden.includes(id);

/** In id order, as every system visits them. */
export function fightersWhere(world: World, test: (id: FighterId) => boolean): FighterId[] {
  const found: FighterId[] = [];
  for (let id = 0; id < world.fighter.length; id++) if (test(id)) found.push(id);
  return found;
}

export const membersOf = (world: World, side: number) =>
  fightersWhere(world, (id) => world.side[id] === side && !world.removed.includes(id));
/** Those who count for morale and for holding the field. */
export const isTrooper = (world: World, id: FighterId) =>
  !isVehicle(world, id) && natureOf(world, id).pet !== 'clings' && world.caged !== id;
export const troopsOf = (world: World, side: number) => membersOf(world, side).filter((id) => isTrooper(world, id));
export const countLost = (world: World, ids: readonly FighterId[]) => ids.filter((id) => isLost(world.body[id])).length;

/** Those who are exposed, standing or Down. */
export function enemiesOf(world: World, id: FighterId) {
  const team = teamOf(world, id);
  const enemies: FighterId[] = [];
  for (let other = 0; other < world.side.length; other++)
    if (teamOf(world, other) !== team && isExposed(world, other)) enemies.push(other);
  return enemies;
}

export const standingEnemiesOf = (world: World, id: FighterId) =>
  enemiesOf(world, id).filter((enemy) => isStanding(world, enemy));

/** The fighter itself, or whoever is at the bottom of the pile. */
export function bearerOf(world: World, id: FighterId): FighterId {
  const carrier = world.carrier[id];
  return carrier === null ? id : bearerOf(world, carrier);
}

export function occupantOf(world: World, cell: Cell): FighterId | undefined {
  const id = cell === NOWHERE ? -1 : world.position.indexOf(cell);
  return id < 0 ? undefined : bearerOf(world, id);
}

export const inContact = (world: World, a: FighterId, b: FighterId) =>
  cellsInContact(world.terrain, world.position[a]).includes(world.position[b]);

/** Whether a melee holds it, and it holds others. */
export const grapples = (world: World, id: FighterId) =>
  isStanding(world, id) && isExposed(world, id) && !natureOf(world, id).unheld;

/** The team's enemies who would hold a fighter in this cell. */
export function grapplersAround(world: World, team: number, cell: Cell) {
  const { position, terrain } = world;
  const contact = cellsInContact(terrain, cell);
  const floor = terrain.width * terrain.height;
  const found: FighterId[] = [];
  for (let id = 0; id < position.length; id++) {
    // Most are ruled out by their row, whatever their storey.
    const isNear = Math.abs(position[id] - cell + floor + terrain.width + 1) % floor <= 2 * terrain.width + 2;
    if (isNear && contact.includes(position[id]) && teamOf(world, id) !== team && grapples(world, id)) found.push(id);
  }
  return found;
}

/** A beast's rider shares the beast's melee, though the enemy fights the beast. */
export function engagedWith(world: World, id: FighterId): FighterId[] {
  const carrier = world.carrier[id];
  if (carrier !== null) {
    const { seats, lofty } = natureOf(world, carrier);
    return seats && !lofty && isStanding(world, id) ? engagedWith(world, carrier) : [];
  }
  return grapples(world, id) ? grapplersAround(world, teamOf(world, id), world.position[id]) : [];
}

export const isEngaged = (world: World, id: FighterId) => engagedWith(world, id).length > 0;

export const contextOf = ({ world: { terms }, ruleset }: Table) => ({
  ruleset,
  houseRules: terms.houseRules,
  conditions: terms.conditions,
  rules: terms.rules,
});

export const combatantOf = (world: World, id: FighterId): Combatant => ({
  kit: world.fighter[id],
  body: world.body[id],
  held: world.arms[id].held,
  jammed: world.arms[id].jammed,
  expendable: (world.terms.houseRules.extrasDie && !world.fighter[id].named) || Boolean(natureOf(world, id).frail),
});

export const traitsOf = (
  table: Table,
  id: FighterId,
  slots: readonly number[] = [],
  hook?: keyof Table['ruleset']['traits'][string],
) => hooksOf(contextOf(table), combatantOf(table.world, id), slots, hook);

export function hasFeat(table: Table, id: FighterId, feat: Feat) {
  const fighter = combatantOf(table.world, id);
  const carried = [...fighter.kit.weapons.keys()].filter((slot) => !fighter.jammed.includes(slot));
  return traitsOf(table, id, carried, 'feat').some((hooks) => hooks.feat?.(feat, fighter));
}

/** `USUAL_STRIDE` itself, unless a trait has a say. */
export function strideOf(table: Table, id: FighterId): Readonly<Stride> {
  let stride: Stride | undefined;
  for (const hooks of traitsOf(table, id, [], 'stride'))
    if (hooks.stride) {
      stride ??= { run: USUAL_STRIDE.run, keeps: USUAL_STRIDE.keeps };
      hooks.stride(stride, table.world.fighter[id]);
    }
  return stride ?? USUAL_STRIDE;
}

/** Whether a fighter's Hatred, if it has any, is for this one. */
export function isHateful(world: World, id: FighterId, enemy: FighterId) {
  const { hates } = world.fighter[id];
  if (!hates.length) return true;
  const names = [nameOf(world, enemy), world.sides[world.side[enemy]].name];
  return hates.some((hated) => names.some((name) => namesAlike(name, hated)));
}

export const currentStats = (table: Table, id: FighterId) => statsOf(contextOf(table), combatantOf(table.world, id));

export const hasSetting = ({ world, ruleset }: Table, setting: BattleHooks['setting']) =>
  world.terms.conditions.some((id) => ruleset.traits[id].setting === setting);

export const testFor = (
  table: Table,
  id: FighterId,
  stat: TestDraft['stat'],
  against: string,
  modifiers?: readonly Modifier[],
) => planTest(contextOf(table), combatantOf(table.world, id), stat, against, modifiers);

export const mishapTo = (table: Table, id: FighterId, hit: StrikeDraft) =>
  planMishap(contextOf(table), combatantOf(table.world, id), hit);
