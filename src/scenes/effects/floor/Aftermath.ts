// What each event leaves on the floor. It depends on the events alone, so a reload puts every mark where it was.
import seedrandom from 'seedrandom';
import { headingOf } from '../../../art/geometry';
import { clamp } from '../../../art/numbers';
import { cellOf, centreOf, type Point, type Spot } from '../../../art/projection';
import type { BattleEvent, EventOf } from '../../../battle/events';
import { isVehicle } from '../../../battle/queries/fighters';
import type { World } from '../../../battle/world';
import { floorAt, NOWHERE, pieceAt, type Terrain } from '../../../board/terrain';
import { armOf } from '../../../content/arms';
import { FAMILIES } from '../weapons/families';
import { deliveryOf, familyOf, type Payload, payloadOf } from '../weapons/ordnance';
import { isWound } from '../wounds';

/** Spots are in board space. */
export interface Mark {
  kind: 'brass' | 'shell' | 'pock' | 'scorch' | 'blood';
  spot: Spot;
  size: number;
  /** From 0 to 1: it picks a picture, or an angle. */
  variety: number;
  /** Where a casing is thrown from. */
  from?: Spot;
  /** It appears only when whatever makes it has flown there. */
  awaited?: true;
}

/** Where a miss ends, and on what. */
export interface Stray {
  spot: Spot;
  strikes: 'scenery' | 'floor' | 'sludge' | 'nothing';
}

export interface Traces {
  marks: Mark[];
  stray?: Stray;
}

/** In cells. */
const MISS = { wide: 0.75, least: 1.4, most: 3.2, stride: 0.2 };
const BLOOD_SIZE = { standing: 0.5, down: 0.85, out: 1.2, fled: 0 };
/** A hit with this much force marks the floor too. */
const SCARRING_FORCE = 1.2;

/** The size of the scorch where a payload goes off, and the share of the other cells under it that are marked too. */
const BURNS: Record<Payload, { size: number; spread: number }> = {
  frag: { size: 1.5, spread: 0.4 },
  krak: { size: 1.2, spread: 0 },
  demolition: { size: 1.9, spread: 0.5 },
  fire: { size: 1.3, spread: 0.8 },
  flame: { size: 0, spread: 0.6 },
  plasma: { size: 1.6, spread: 0.3 },
  melta: { size: 1.6, spread: 0 },
  flash: { size: 0.6, spread: 0 },
  smoke: { size: 0, spread: 0 },
  screech: { size: 0, spread: 0 },
};

const awaited = (mark: Mark): Mark => ({ ...mark, awaited: true });

/** `ahead` is along a heading of length 1, and `aside` is to the right of it. */
const moved = (spot: Spot, heading: Point, ahead: number, aside: number): Spot => ({
  x: spot.x + heading.x * ahead - heading.y * aside,
  y: spot.y + heading.y * ahead + heading.x * aside,
  storey: spot.storey,
});

/** Where something let go at a spot comes to rest. */
function dropped(terrain: Terrain, spot: Spot): Stray {
  for (let { storey } = spot; storey >= 0; storey--) {
    const cell = cellOf(terrain, { ...spot, storey });
    const { id } = floorAt(terrain, cell);
    if (pieceAt(terrain, cell).passage !== 'stand') return { spot: { ...spot, storey }, strikes: 'scenery' };
    if (id !== 'air') return { spot: { ...spot, storey }, strikes: id === 'sludge' ? 'sludge' : 'floor' };
  }
  return { spot, strikes: 'nothing' };
}

/** A miss passes to one side of its target, and flies on until scenery stops it or it meets the floor. */
function strayOf(terrain: Terrain, target: Spot, heading: Point, side: number, reach: number): Stray {
  const at = (ahead: number) => moved(target, heading, ahead, side * (MISS.wide + ahead * 0.12));
  for (let ahead = MISS.wide; ahead < reach; ahead += MISS.stride) {
    if (pieceAt(terrain, cellOf(terrain, at(ahead))).passage !== 'stand')
      return { spot: at(ahead - MISS.stride), strikes: 'scenery' };
  }
  return dropped(terrain, at(reach));
}

export class Aftermath {
  private readonly luck = seedrandom.alea('aftermath');
  private shot: EventOf<'shot'> | undefined;

  /** Must be given every event in order, each with the world before it. */
  follow(event: BattleEvent, world: World): Traces {
    if (event.type === 'shot') this.shot = event;
    if (event.type === 'shotAt' || event.type === 'deedBegan') this.shot = undefined;
    if (event.type === 'burst') return { marks: this.burns(event, world).map(awaited) };
    if (event.type === 'bodyChanged') return { marks: this.blood(event, world) };
    const fires = event.type === 'rolled' && (event.verdict === 'hit' || event.verdict === 'miss');
    return fires && this.shot ? this.gunfire(this.shot, event.verdict === 'hit', world) : { marks: [] };
  }

  private blood({ fighter, body }: EventOf<'bodyChanged'>, world: World) {
    const { terrain, position, body: bodies } = world;
    const recovers = bodies[fighter].state === 'down' && body.state === 'standing';
    if (recovers || !isWound(bodies[fighter], body) || position[fighter] === NOWHERE) return [];
    const stain = isVehicle(world, fighter) ? 'scorch' : 'blood';
    return this.mark(terrain, stain, this.near(centreOf(terrain, position[fighter]), 0.22), BLOOD_SIZE[body.state]);
  }

  private burns({ fighter, slot, at, cells }: EventOf<'burst'>, { terrain, fighter: fighters }: World) {
    const payload = payloadOf(armOf(fighters[fighter], slot)) ?? 'frag';
    const { size, spread } = BURNS[payload];
    return cells.flatMap((cell) => {
      const centre = centreOf(terrain, cell);
      if (cell === at && size) return this.mark(terrain, 'scorch', centre, size);
      const kind = payload === 'frag' ? 'pock' : 'scorch';
      return this.luck() < spread ? this.mark(terrain, kind, this.near(centre, 0.25), 0.6 + this.luck() * 0.4) : [];
    });
  }

  private gunfire({ fighter, target, slot }: EventOf<'shot'>, hit: boolean, world: World): Traces {
    const { terrain, position } = world;
    if (position[fighter] === NOWHERE || position[target] === NOWHERE) return { marks: [] };
    const arm = armOf(world.fighter[fighter], slot);
    const { casing, scar, force, rounds = 1 } = FAMILIES[familyOf(arm)];
    const [from, to] = [centreOf(terrain, position[fighter]), centreOf(terrain, position[target])];
    const angle = headingOf(from, to);
    const heading = { x: Math.cos(angle), y: Math.sin(angle) };
    const casings = Array.from({ length: rounds }, () => this.near(moved(from, heading, -0.15, 0.62), 0.22))
      .flatMap((spot) => (casing ? this.mark(terrain, casing, spot, 0.7 + force * 0.3) : []))
      .map((mark) => ({ ...mark, from }));
    const scarAt = (spot: Spot) => {
      const scars = scar ? this.mark(terrain, scar, spot, 0.45 + force * 0.3) : [];
      return deliveryOf(arm) === 'direct' ? scars : scars.map(awaited);
    };
    if (hit)
      return {
        marks: [...casings, ...(scar === 'scorch' && force >= SCARRING_FORCE ? scarAt(this.near(to, 0.2)) : [])],
      };

    const side = this.luck() < 0.5 ? -1 : 1;
    const reach = MISS.least + this.luck() * (MISS.most - MISS.least);
    const strays = [reach, MISS.wide].flatMap((far) =>
      [side, -side].map((way) => strayOf(terrain, to, heading, way, far)),
    );
    const stray = strays.find(({ strikes }) => strikes !== 'nothing') ?? strays[0];
    return { marks: [...casings, ...scarAt(stray.spot)], stray };
  }

  private near(spot: Spot, within: number): Spot {
    return moved(spot, { x: within, y: 0 }, this.luck() * 2 - 1, this.luck() * 2 - 1);
  }

  /** Sludge and pits keep nothing. A stain is drawn in from its cell's edges, so that it never hangs over a drop. */
  private mark(terrain: Terrain, kind: Mark['kind'], over: Spot, size: number): Mark[] {
    const { spot, strikes } = dropped(terrain, over);
    const margin = kind === 'brass' || kind === 'shell' ? 0.05 : 0.25;
    const inset = (place: number) => Math.floor(place) + clamp(place % 1, margin, 1 - margin);
    if (strikes !== 'floor') return [];
    return [{ kind, spot: { ...spot, x: inset(spot.x), y: inset(spot.y) }, size, variety: this.luck() }];
  }
}
