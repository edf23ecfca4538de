// Every enemy's attack on one fighter, one after another, with the fighter's state carried through them.

import { grapples, isStanding, isVehicle, natureOf, standingEnemiesOf } from '../../battle/queries/fighters';
import { routesOf } from '../../battle/queries/movement';
import { isUnderWay } from '../../battle/riding/queries';
import type { FighterId, Table } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import type { Cell } from '../../board/terrain';
import { marked } from '../../rules/body';
import { remember } from '../remember';
import { type Assailant, assailantsOf } from './assailants';
import { type Blow, byDanger, type Escape, healthOf } from './blow';
import { fightFrom, lungeFrom } from './melees';
import { holdsIn, type Openings, openingsOf } from './openings';
import type { Plight } from './pairings';
import { shotFrom } from './shots';

export interface Move {
  how: 'shoot' | 'charge' | 'fight' | 'finish';
  from: Cell;
  blow: Blow;
  /** Where the quarry lands if it goes over an edge. */
  landing?: Cell;
}

/** The states that differ only in the quarry's health, by that. */
type Spot = Map<string, State>;

interface State {
  plight: Plight;
  spot: Spot;
  /** Of being taken down from here, by the place of the next assailant. */
  chances: number[];
}

const FINISHING_BLOW: Blow = {
  using: { held: [], tactic: undefined },
  takeDown: 1,
  hurt: 1,
  escapes: [],
  answered: false,
};

const worse = (known: Move | undefined, move: Move) => (known && byDanger(known.blow, move.blow) <= 0 ? known : move);

export class Onslaught {
  readonly assailants: Assailant[];
  private readonly standing: boolean;
  private readonly holds: boolean;
  /** Where a mount could go without the mark of a full run. */
  private readonly amble: Set<Cell> | undefined;
  private readonly enemyCells: Cell[];
  /** For each assailant. */
  private readonly openings: Map<Cell, Openings>[];

  constructor(
    private readonly table: Table,
    private readonly quarry: FighterId,
  ) {
    const { world } = table;
    this.assailants = assailantsOf(table, quarry);
    this.standing = isStanding(world, quarry);
    this.holds = holdsIn(world, quarry);
    const { fighter, stride, spent = 0 } = world.activation ?? {};
    if (stride && fighter === quarry && natureOf(world, quarry).seats)
      this.amble = new Set(routesOf(world, quarry, stride.keeps - spent).map(({ cell }) => cell));
    this.enemyCells = standingEnemiesOf(world, quarry)
      .filter((enemy) => grapples(world, enemy))
      .map((enemy) => world.position[enemy])
      .sort((a, b) => a - b);
    this.openings = this.assailants.map(() => new Map());
  }

  /** The quarry as it is now, in another cell. */
  plightAt(cell: Cell): Plight {
    const { position, body, round, movedIn, reactedIn } = this.table.world;
    const { quarry } = this;
    const arrived = cell === position[quarry] ? body[quarry] : this.bodyAfterMoveTo(cell);
    return {
      cell,
      body: arrived,
      health: healthOf(arrived),
      crowd: this.crowdAt(cell),
      movedIn: cell === position[quarry] ? movedIn[quarry] : round,
      reactedIn: reactedIn[quarry],
    };
  }

  /** One assailant's most dangerous shot, attack hand to hand, and blow across a gap, where it has them. */
  movesOf(place: number, plight: Plight): Move[] {
    const assailant = this.assailants[place];
    const { cell, crowd } = plight;
    const { firingPoints, contacts, lunges } = this.openingsAt(place, cell);
    const home = assailant.table.world.position[assailant.id];
    let shot: Move | undefined;
    let melee: Move | undefined;
    for (const point of crowd.length ? [] : firingPoints) {
      const blow = shotFrom(assailant, plight, point);
      if (blow) shot = worse(shot, { how: 'shoot', from: point.from, blow, landing: point.landing });
    }
    let lastKind = '';
    for (const contact of this.isTooFast(plight) ? [] : contacts) {
      const { from, kind } = contact;
      if (kind === lastKind || (from !== home && crowd.includes(from))) continue;
      lastKind = kind;
      melee = worse(
        melee,
        this.standing
          ? { how: from === home ? 'fight' : 'charge', from, blow: fightFrom(assailant, plight, contact) }
          : { how: 'finish', from, blow: FINISHING_BLOW },
      );
    }
    let lunge: Move | undefined;
    for (const point of this.isTooFast(plight) ? [] : lunges)
      lunge = worse(lunge, { how: 'fight', from: point.from, blow: lungeFrom(assailant, plight, point) });
    return [shot, melee, lunge].filter((move) => move !== undefined);
  }

  /** Each assailant shoots, closes or holds back, whichever makes the whole onslaught likeliest to succeed. */
  takeDownAt(cell: Cell): number {
    const spots = new Map<string, Spot>();
    const spotOf = (plight: Plight) => {
      const { cell, crowd, movedIn, reactedIn } = plight;
      return remember(spots, `${cell} ${movedIn} ${reactedIn} ${crowd}`, () => new Map());
    };
    const stateAt = (spot: Spot, health: string, plight: () => Plight) =>
      remember(spot, health, () => ({ plight: plight(), spot, chances: [] }));
    const stateAfter = ({ plight, spot }: State, move: Move, way: Escape, assailant: Assailant) => {
      const after = () => this.after(plight, move, way, assailant);
      // Most shots change nothing but the quarry's health.
      return stateAt(move.how === 'shoot' && !way.fell ? spot : spotOf(after()), way.health, after);
    };
    const chanceFrom = (place: number, state: State): number => {
      const assailant = this.assailants[place];
      if (!assailant) return 0;
      const { plight, chances } = state;
      if (chances[place] !== undefined) return chances[place];
      const idle = chanceFrom(place + 1, state);
      const { firingPoints, contacts, lunges } = this.openingsAt(place, plight.cell);
      if (!contacts.length && !lunges.length && (plight.crowd.length || !firingPoints.length)) return idle;
      // One who is engaged has to fight.
      const mayWait = !this.standing || contacts[0]?.from !== assailant.table.world.position[assailant.id];
      let worst = mayWait ? idle : 0;
      for (const move of this.movesOf(place, plight)) {
        let chance = move.blow.takeDown;
        for (const way of move.blow.escapes)
          chance += way.chance * chanceFrom(place + 1, stateAfter(state, move, way, assailant));
        worst = Math.max(worst, chance);
      }
      chances[place] = idle + assailant.ready * (worst - idle);
      return chances[place];
    };
    const start = this.plightAt(cell);
    return chanceFrom(
      0,
      stateAt(spotOf(start), start.health, () => start),
    );
  }

  private isTooFast({ body }: Plight) {
    const { world } = this.table;
    return (
      isVehicle(world, this.quarry) && isUnderWay({ ...world, body: world.body.with(this.quarry, body) }, this.quarry)
    );
  }

  /** A mount is harder to hit for having moved. */
  private bodyAfterMoveTo(cell: Cell) {
    const { body, activation } = this.table.world;
    const { moving, mark } = activation?.stride ?? {};
    const gained = this.amble ? [moving, !this.amble.has(cell) && mark] : [];
    return gained.reduce((after, each) => (each ? marked(after, each) : after), body[this.quarry]);
  }

  private after(
    plight: Plight,
    { from, blow, landing }: Move,
    way: Escape,
    { id, table: { world } }: Assailant,
  ): Plight {
    const { body, health, fell } = way;
    const { round } = world;
    const engaged = way.engaged && this.holds && !natureOf(world, id).unheld;
    if (fell)
      return { ...plight, body, health, cell: landing as Cell, crowd: this.crowdAt(landing as Cell), movedIn: round };
    const others = plight.crowd.filter((cell) => cell !== from);
    return {
      ...plight,
      body,
      health,
      crowd: engaged ? [...others, from].sort((a, b) => a - b) : others,
      reactedIn: blow.answered ? round : plight.reactedIn,
    };
  }

  private crowdAt(cell: Cell) {
    const around = cellsInContact(this.table.world.terrain, cell);
    return this.holds ? this.enemyCells.filter((near) => around.includes(near)) : [];
  }

  private openingsAt(place: number, cell: Cell) {
    return remember(this.openings[place], cell, () => openingsOf(this.assailants[place], cell, this.standing));
  }
}
