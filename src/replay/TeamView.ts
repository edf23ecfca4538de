// One team's view of a battle, an event at a time. It knows the enemies that one of its own can see, and until the end
// of an activation, any that attacked or were attacked in it. Losses, the order and the bottle tests are known to all.

import { applyEvent } from '../battle/applyEvent';
import { mayKnow } from '../battle/audience';
import type { BattleEvent, EventOf } from '../battle/events';
import { fightersWhere, isOnBoard, teamOf } from '../battle/queries/fighters';
import { teamSees } from '../battle/queries/sight';
import { isHiddenFrom, isSameTrap } from '../battle/queries/traps';
import { withLoads } from '../battle/riding/queries';
import type { Setup } from '../battle/setup';
import { createWorld, type FighterId, type World } from '../battle/world';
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
];
const OPEN_ROLLS: readonly Purpose[] = ['bottle', 'hazard'];
/** These are open only before the first round. Later they would tell of a change to Initiative that nobody saw. */
const ORDER_ROLLS: readonly Purpose[] = ['initiative', 'tieBreak'];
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

/** A load outlasts a carrier that has just left the board, until it is set down. */
function presentBearerOf(world: World, id: FighterId): FighterId {
  const carrier = world.carrier[id];
  return carrier === null || !isOnBoard(world, carrier) ? id : presentBearerOf(world, carrier);
}

export class TeamView {
  private readonly truth: World;
  private readonly known: World;
  private givenAway: FighterId[] = [];
  /** Whoever set off the hit that is being rolled, wherever it is. */
  private culprit: FighterId | undefined;
  /** A silent shot by one of the unspotted, which goes unnoticed unless it hits. */
  private snipe: EventOf<'shot'> | undefined;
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

  /** What the team learns from each event of a command. A move is not broken off for something unnoticed. */
  watchAll(events: readonly BattleEvent[]): BattleEvent[][] {
    let latest: BattleEvent[] = [];
    return events.map((event, place) => {
      if (this.leadsToSnipe(event, events[place + 1])) return [];
      const told = this.watch(event, event.type === 'moved' && this.goesOn(event, events.slice(place + 1)));
      const [before, next] = [latest.at(-1), told.at(0)];
      if (
        before?.type === 'moved' &&
        next?.type === 'moved' &&
        before.fighter === next.fighter &&
        before.gait === next.gait
      ) {
        latest.splice(-1, 1, { ...before, path: [...before.path, ...next.path], cost: before.cost + next.cost });
        told.shift();
      }
      if (told.length) latest = told;
      return told;
    });
  }

  /** The roll for whether a shot strikes a mount or its rider is the mount's, and comes before the shot. */
  private leadsToSnipe = (event: BattleEvent, next: BattleEvent | undefined) =>
    event.type === 'rolled' && event.purpose === 'screen' && next?.type === 'shot' && this.isLurking(next.fighter);

  /** Whether nothing that could be noticed comes between a move and the rest of it. */
  private goesOn({ fighter }: EventOf<'moved'>, later: readonly BattleEvent[]) {
    const next = later.find((event, place) => {
      if ((event.type === 'rolled' && event.purpose === 'spot') || this.leadsToSnipe(event, later[place + 1]))
        return false;
      if (event.type === 'spotted' || (event.type === 'rolled' && event.verdict === 'hit')) return true;
      const actor = 'fighter' in event ? event.fighter : undefined;
      return actor === undefined || !this.isLurking(actor);
    });
    return next?.type === 'moved' && next.fighter === fighter;
  }

  private watch(event: BattleEvent, inMidMove: boolean): BattleEvent[] {
    this.told = [];
    this.noteNoise(event);
    if (event.type === 'moved') this.follow(event);
    else if (event.type === 'chargeSpent') this.hearCharge(event.charge);
    else if (event.type === 'caught') this.feel(event);
    else if (this.learnsOf(event)) this.tell(event);
    else if (event.type === 'placed' || event.type === 'alighted') this.lose(event.fighter);
    else if (event.type === 'rolled' && event.verdict === 'hit' && event.fighter === this.snipe?.fighter)
      this.feelSnipe(this.snipe);
    if (event.type === 'left') this.tellFate(event.fighter);
    if (event.type === 'chargePlaced') this.charges.push(this.told.includes(event));
    applyEvent(this.truth, event);
    if (event.type === 'stealthBegan') for (const id of event.fighters.filter(this.isLurking)) this.lose(id);
    if (event.type === 'bodyChanged' && isLost(this.known.body[event.fighter])) this.tellFate(event.fighter);
    if (SIGHT_CHANGES.includes(event.type) && !inMidMove) this.lookAround();
    if (event.type === 'spotted') this.tellSpotting(event);
    // The end stays the last word.
    return event.type === 'battleEnded' ? [...this.told.slice(1), event] : this.told;
  }

  /** It is the turn of somebody whom the team cannot see. */
  get waitsOnUnseen() {
    const actor = this.known.activation?.fighter;
    return actor !== undefined && !this.isShown(actor);
  }

  get missesAnyone() {
    return this.known.unseen.length > 0;
  }

  private tell(event: BattleEvent) {
    this.told.push(event);
    applyEvent(this.known, event);
  }

  private isFriend = (id: FighterId) => teamOf(this.truth, id) === this.team;
  private isShown = (id: FighterId) => this.isFriend(id) || !this.known.unseen.includes(id);

  private isLurking = (id: FighterId) => !this.isFriend(id) && this.truth.hidden.includes(id);

  /** Those who share a cell are seen together or not at all. */
  private sees(party: readonly FighterId[], cell: Cell) {
    const { truth } = this;
    if (truth.result || party.some(this.isFriend)) return true;
    if (party.some(this.isLurking)) return false;
    if (!this.fog || this.team === null) return true;
    return party.some((id) => this.givenAway.includes(id)) || teamSees(truth, this.team, cell);
  }

  private partyOf = (id: FighterId) => withLoads(this.truth, presentBearerOf(this.truth, id));

  private seesArrive = (id: FighterId, cell: Cell) => this.sees(withLoads(this.truth, id), cell);

  /** The first of the party is on its own feet. */
  private sight(party: readonly FighterId[], cell: Cell, mover?: FighterId) {
    const { truth, known } = this;
    for (const fighter of party.filter((id) => !this.isShown(id))) {
      const { stats, modifiers = [] } = truth.fighter[fighter];
      const state = {
        body: truth.body[fighter],
        nerve: truth.nerve[fighter],
        arms: truth.arms[fighter],
        watch: truth.watch[fighter],
        // Only whether it was this round could be seen.
        movedIn: fighter === mover || truth.movedIn[fighter] === truth.round ? truth.round : undefined,
        carrier: fighter === party[0] ? undefined : (truth.carrier[fighter] ?? undefined),
      };
      this.tell({ type: 'sighted', fighter, cell, stats, ...state });
      if (truth.fighter[fighter].modifiers !== known.fighter[fighter].modifiers)
        this.tell({ type: 'modifiersSet', fighter, modifiers });
    }
  }

  private lose(id: FighterId) {
    for (const fighter of withLoads(this.known, id).reverse())
      if (this.isShown(fighter) && !this.isFriend(fighter)) this.tell({ type: 'lostSight', fighter });
  }

  private lookAround() {
    const { truth, known } = this;
    const present = fightersWhere(truth, (id) => isOnBoard(truth, id));
    // It has got on or off something, or been carried away, out of sight.
    for (const id of present) if (known.position[id] !== truth.position[id]) this.lose(id);
    for (const id of present.filter((each) => presentBearerOf(truth, each) === each)) {
      const party = withLoads(truth, id);
      if (this.sees(party, truth.position[id])) this.sight(party, truth.position[id]);
      else for (const each of party) this.lose(each);
    }
  }

  private noteNoise(event: BattleEvent) {
    if (event.type === 'activated' || event.type === 'roundEnded') this.givenAway = [];
    if (event.type === 'activated' || event.type === 'left') this.culprit = undefined;
    if (event.type === 'shot') this.snipe = this.isLurking(event.fighter) ? event : undefined;
    if (event.type === 'activated') this.snipe = undefined;
    if (event.type !== 'shot' && event.type !== 'fought' && event.type !== 'shotAt' && event.type !== 'abilityUsed')
      return;
    const target = 'target' in event ? event.target : undefined;
    if (
      event.type === 'abilityUsed' &&
      (target === undefined || this.isFriend(target) === this.isFriend(event.fighter))
    )
      return;
    const involved = target === undefined ? [event.fighter] : [event.fighter, target];
    if (involved.some(this.isLurking)) return;
    this.givenAway.push(...involved);
    for (const id of involved) this.sight(this.partyOf(id), this.truth.position[id]);
  }

  /** A blow from one of the unspotted is felt, but not where it came from. */
  private feel(hit: EventOf<'caught'>) {
    const [felt, nameless] = [this.isShown(hit.target), this.isLurking(hit.fighter)];
    this.culprit = felt && !nameless ? hit.fighter : undefined;
    if (felt) this.tell(nameless ? { ...hit, fighter: hit.target } : hit);
  }

  private feelSnipe({ fighter, target }: EventOf<'shot'>) {
    this.feel({ type: 'caught', fighter, target, cause: 'A shot from nowhere' });
  }

  /** It comes after the sighting, so that there is somebody to point at. One who fell unspotted is counted only now. */
  private tellSpotting(event: EventOf<'spotted'>) {
    const { fighter } = event;
    const { body, sides, side } = this.truth;
    const { casualties } = sides[side[fighter]];
    this.tell(event);
    if (this.isShown(fighter) && this.known.sides[side[fighter]].casualties !== casualties)
      this.tell({ type: 'bodyChanged', fighter, body: body[fighter], casualties });
  }

  private learnsOf(event: BattleEvent) {
    if ('audience' in event) return mayKnow(this.team ?? 'all', event.audience);
    if (event.type === 'trapSet') return !isHiddenFrom(this.truth, this.team, event);
    if (event.type === 'trapGone') return this.known.traps.some((trap) => isSameTrap(trap, event));
    if (!('fighter' in event) || event.fighter === undefined || KNOWN_TO_ALL.includes(event.type)) return true;
    const target = 'target' in event ? event.target : undefined;
    if (event.type === 'spotted' || (target !== undefined && !this.isShown(target))) return false;
    const shown = this.isShown(event.fighter);
    // That somebody looked and saw nothing would tell that there was something to see, or that an ambusher was no nearer.
    if (event.type === 'rolled' && event.purpose === 'spot' && event.verdict !== 'pass')
      return shown && !this.truth.hidden.some(this.isLurking);
    if (event.type === 'carried') return shown && this.isShown(event.carrier);
    if (event.type === 'placed' || event.type === 'alighted')
      return shown && this.seesArrive(event.fighter, event.cell);
    if (event.type === 'fell') return shown && (event.landing < 0 || this.seesArrive(event.fighter, event.landing));
    if (event.type === 'sprang') return shown && this.seesArrive(event.fighter, event.to);
    if (event.type === 'rolled' && ORDER_ROLLS.includes(event.purpose)) return shown || !this.truth.round;
    if (event.type === 'rolled') return shown || OPEN_ROLLS.includes(event.purpose) || event.fighter === this.culprit;
    return shown;
  }

  /** Tells each stretch of a path that is in sight. A path leaves out the cell that it starts from. */
  private follow(move: EventOf<'moved'>) {
    const { fighter, path } = move;
    const party = withLoads(this.truth, fighter);
    let stretch: Cell[] = [];
    const endStretch = () => {
      if (stretch.length === path.length) this.tell(move);
      else if (stretch.length) this.tell({ ...move, path: stretch, cost: stretch.length });
      stretch = [];
    };
    for (const cell of path) {
      if (!this.sees(party, cell)) {
        endStretch();
        this.lose(fighter);
      } else if (this.isShown(fighter)) stretch.push(cell);
      else this.sight(party, cell, fighter);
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
