// One team's view of a battle, an event at a time. It knows the enemies that one of its own can see, and until the end
// of an activation, any that attacked or were attacked in it. Losses, the order and the bottle tests are known to all.
import { applyEvent } from '../battle/applyEvent';
import type { BattleEvent, EventOf } from '../battle/events';
import { fightersWhere, isOnBoard, teamOf } from '../battle/queries/fighters';
import type { Setup } from '../battle/setup';
import { createWorld, type FighterId, type World } from '../battle/world';
import { lineFrom } from '../board/lineOfFire';
import { isSmoked } from '../board/templates';
import type { Cell } from '../board/terrain';
import { isLost } from '../rules/body';
import type { Purpose } from '../rules/roll';

const KNOWN_TO_ALL: readonly BattleEvent['type'][] = [
  'activated',
  'activationEnded',
  'left',
  'queued',
  'smokeRose',
  'burst',
  'propPlaced',
  'propMoved',
  'propDone',
  'checkpointPassed',
  'breached',
  'drew',
  'spotted',
];
const OPEN_ROLLS: readonly Purpose[] = ['initiative', 'tieBreak', 'bottle', 'hazard'];
const SIGHT_CHANGES: readonly BattleEvent['type'][] = [
  'placed',
  'moved',
  'fell',
  'sprang',
  'left',
  'smokeRose',
  'smokeCleared',
  'terrainSet',
  'activated',
  'roundEnded',
  'battleEnded',
  'carried',
  'alighted',
  'stealthBegan',
  'spotted',
];

export const teamSees = (world: World, team: number, cell: Cell) =>
  world.position.some(
    (from, id) =>
      isOnBoard(world, id) &&
      teamOf(world, id) === team &&
      lineFrom(world.terrain, from, cell) &&
      !isSmoked(world.terrain, world.clouds, from, cell),
  );

export class TeamView {
  private readonly truth: World;
  private readonly known: World;
  private givenAway: FighterId[] = [];
  /** Whoever set off the hit that is being rolled, wherever it is. */
  private culprit: FighterId | undefined;
  /** For each charge on the board, whether it was seen to be placed. */
  private readonly charges: boolean[] = [];
  private told: BattleEvent[] = [];

  constructor(
    setup: Setup,
    /** With none, it is what everyone may know. */
    private readonly team: number | null,
    /** Without fog, it knows every enemy but the unspotted, as a player at the board does. */
    private readonly fog = true,
  ) {
    this.truth = createWorld(setup);
    this.known = createWorld(setup);
  }

  /** What the team learns from the next event. */
  watch(event: BattleEvent): BattleEvent[] {
    this.told = [];
    this.noteNoise(event);
    if (event.type === 'moved') this.follow(event);
    else if (event.type === 'chargeSpent') this.hearCharge(event.charge);
    else if (this.learnsOf(event)) this.tell(event);
    else if (event.type === 'placed' || event.type === 'alighted') this.lose(event.fighter);
    else if (event.type === 'shot' && this.isShown(event.target))
      this.tell({ type: 'caught', fighter: event.target, target: event.target, cause: 'A shot from nowhere' });
    if (event.type === 'left') this.tellFate(event.fighter);
    if (event.type === 'chargePlaced') this.charges.push(this.told.includes(event));
    applyEvent(this.truth, event);
    if (event.type === 'stealthBegan') for (const id of event.fighters.filter(this.isLurking)) this.lose(id);
    if (event.type === 'bodyChanged' && isLost(this.known.body[event.fighter])) this.tellFate(event.fighter);
    if (SIGHT_CHANGES.includes(event.type)) this.lookAround();
    // The end stays the last word.
    return event.type === 'battleEnded' ? [...this.told.slice(1), event] : this.told;
  }

  private tell(event: BattleEvent) {
    this.told.push(event);
    applyEvent(this.known, event);
  }

  private isFriend = (id: FighterId) => teamOf(this.truth, id) === this.team;
  private isShown = (id: FighterId) => this.isFriend(id) || !this.known.unseen.includes(id);

  private isLurking = (id: FighterId) => !this.isFriend(id) && this.truth.hidden.includes(id);

  private sees(id: FighterId, cell: Cell) {
    const { truth } = this;
    if (this.isFriend(id) || truth.result) return true;
    if (truth.hidden.includes(id)) return false;
    return !this.fog || this.team === null || this.givenAway.includes(id) || teamSees(truth, this.team, cell);
  }

  private sight(fighter: FighterId, cell: Cell) {
    if (this.isShown(fighter)) return;
    const { body, nerve, arms, watch } = this.truth;
    const state = {
      body: body[fighter],
      nerve: nerve[fighter],
      arms: arms[fighter],
      watch: watch[fighter],
      carrier: this.truth.carrier[fighter] ?? undefined,
    };
    this.tell({ type: 'sighted', fighter, cell, stats: this.truth.fighter[fighter].stats, ...state });
  }

  private lose(fighter: FighterId) {
    if (this.isShown(fighter)) this.tell({ type: 'lostSight', fighter });
  }

  private lookAround() {
    const { truth } = this;
    for (const id of fightersWhere(truth, (each) => isOnBoard(truth, each))) {
      // A rider goes wherever its mount is known to go, which after a gap in sight may be nowhere.
      if (this.isShown(id) && this.known.position[id] !== truth.position[id] && truth.carrier[id] !== null)
        this.lose(id);
      if (this.sees(id, truth.position[id])) this.sight(id, truth.position[id]);
      else this.lose(id);
    }
  }

  private noteNoise(event: BattleEvent) {
    if (event.type === 'activated' || event.type === 'roundEnded') this.givenAway = [];
    if (event.type === 'caught') this.culprit = this.isShown(event.target) ? event.fighter : undefined;
    if (event.type === 'activated' || event.type === 'left') this.culprit = undefined;
    if (event.type !== 'shot' && event.type !== 'fought' && event.type !== 'shotAt') return;
    for (const id of 'target' in event ? [event.fighter, event.target] : [event.fighter]) {
      if (this.isLurking(id)) continue;
      this.givenAway.push(id);
      this.sight(id, this.truth.position[id]);
    }
  }

  private learnsOf(event: BattleEvent) {
    if (!('fighter' in event) || event.fighter === undefined || KNOWN_TO_ALL.includes(event.type)) return true;
    const shown = this.isShown(event.fighter);
    // That somebody looked and saw nothing would tell that there was something to see.
    if (event.type === 'rolled' && event.purpose === 'spot' && event.verdict !== 'pass')
      return shown && this.team !== null && !this.isFriend(event.fighter);
    if (event.type === 'carried') return shown && this.isShown(event.carrier);
    if (event.type === 'placed' || event.type === 'alighted') return shown && this.sees(event.fighter, event.cell);
    if (event.type === 'fell') return shown && (event.landing < 0 || this.sees(event.fighter, event.landing));
    if (event.type === 'sprang') return shown && this.sees(event.fighter, event.to);
    if (event.type === 'caught') return this.isShown(event.target);
    if (event.type === 'rolled') return shown || OPEN_ROLLS.includes(event.purpose) || event.fighter === this.culprit;
    return shown;
  }

  /** Tells each stretch of a path that is in sight. A path leaves out the cell that it starts from. */
  private follow(move: EventOf<'moved'>) {
    const { fighter, path } = move;
    let stretch: Cell[] = [];
    const endStretch = () => {
      if (stretch.length === path.length) this.tell(move);
      else if (stretch.length) this.tell({ ...move, path: stretch, cost: stretch.length });
      stretch = [];
    };
    for (const cell of path) {
      if (!this.sees(fighter, cell)) {
        endStretch();
        this.lose(fighter);
      } else if (this.isShown(fighter)) stretch.push(cell);
      else this.sight(fighter, cell);
    }
    endStretch();
  }

  private hearCharge(place: number) {
    const charge = this.charges.slice(0, place).filter(Boolean).length;
    if (this.charges.splice(place, 1)[0]) this.tell({ type: 'chargeSpent', charge });
  }

  private tellFate(fighter: FighterId) {
    const { body, sides, side } = this.truth;
    if (this.known.body[fighter].state !== body[fighter].state)
      this.tell({ type: 'bodyChanged', fighter, body: body[fighter], casualties: sides[side[fighter]].casualties });
  }
}
