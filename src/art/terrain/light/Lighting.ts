// The light at any point of a site. Each cell lists once what can light or shade it, so a sample tests only those.
import { type Cell, cellAt, floorAt, NOWHERE } from '../../../board/terrain';
import { clamp, steps } from '../../numbers';
import { liquidIn } from '../layout/beds';
import type { Lamp } from '../layout/lamps';
import { hasFloor, slabOf } from '../layout/shapes';
import type { Site } from '../layout/site';
import { type Box, entry, STOREY, type Vector } from '../space';

/** Neutral light for whatever a player can use, so that it stands out from the scenery. */
const FILL: Vector = [0.44, 0.38, 0.32];
/** Scenery is held back, so that the unlit fighters and overlays come forward. */
const SCENERY_EXPOSURE = 0.76;
const SPILL_REACH = 3;

interface Surroundings {
  lamps: { lamp: Lamp; shades: Box[] }[];
  /** Things on the same floor that darken it at their feet. */
  neighbours: Box[];
  pools: { x: number; y: number; spill: Vector }[];
  covered: boolean;
}

const gap = (value: number, from: number, size: number) => Math.max(from - value, 0, value - from - size);
const isKnown = <Value>(value: Value | undefined) => value !== undefined;

export class Lighting {
  private readonly surroundings: Surroundings[] = [];

  constructor(private readonly site: Site) {}

  /** Multipliers of red, green and blue for a surface with this normal. */
  at(surface: Vector, normal: Vector, fill: number): Vector {
    const x = surface[0] + normal[0] * 0.03;
    const y = surface[1] + normal[1] * 0.03;
    const z = surface[2] + normal[2] * 0.03;
    const point: Vector = [x, y, z];
    const { lamps, neighbours, pools, covered } = this.around(x, y, z);
    // The outer face of a building on the board's edge is not under that building's roof.
    const roofed = covered && x < this.site.terrain.width && y < this.site.terrain.height;
    let red = 0;
    let green = 0;
    let blue = 0;
    const add = (light: Vector, gain: number) => {
      red += light[0] * gain;
      green += light[1] * gain;
      blue += light[2] * gain;
    };

    for (const { lamp, shades } of lamps) {
      const dx = lamp.at[0] - x;
      const dy = lamp.at[1] - y;
      const dz = lamp.at[2] - z;
      const distance = Math.sqrt(dx * dx + dy * dy + dz * dz) + 1e-6;
      const facing = ((dx * normal[0] + dy * normal[1] + dz * normal[2]) / distance) * 0.8 + 0.2;
      if (distance >= lamp.range || facing <= 0) continue;
      // A point inside a box is on that piece's own surface.
      const shaded = shades.some((box) => entry(point, lamp.at, box) > 0);
      const falloff = 1 - (distance * distance) / (lamp.range * lamp.range);
      add(lamp.light, facing * falloff * falloff * (shaded ? 0.1 : 0.9));
    }

    let nearest = SPILL_REACH;
    let spill: Vector | undefined;
    for (const pool of pools) {
      const distance = Math.sqrt(gap(x, pool.x, 1) ** 2 + gap(y, pool.y, 1) ** 2 + (Math.max(0, z) * 0.7) ** 2);
      if (distance < nearest) [nearest, spill] = [distance, pool.spill];
    }
    if (spill) add(spill, (1 - nearest / SPILL_REACH) ** 3 * (1 - Math.min(1, fill) * 0.35) * (1 - normal[2] * 0.35));

    // Lamps push the ambient colour out: simply adding orange to teal makes grey.
    const unlit = 1 / (1 + red * 0.9);
    const sky = roofed ? 0 : normal[2] === 1 ? 1 + Math.max(0, z) * 0.3 : Math.max(normal[2], normal[1] * 0.5);
    add(this.site.style.ambient, (1 + sky * 0.75) * unlit);
    add(FILL, fill * (this.site.style.fill ?? 1) * unlit * (normal[0] * 0.45 + normal[1] * 0.85 + normal[2] * 1.15));

    let open = (roofed ? 0.72 : 1) * (SCENERY_EXPOSURE + 0.12 * Math.min(1, fill));
    if (normal[2] === 1) {
      for (const box of neighbours) {
        const distance = gap(x, box[0], box[3]) + gap(y, box[1], box[4]);
        if (distance < 0.5 && z - box[2] < 0.1) open *= 1 - 0.72 * (1 - distance * 2) ** 2;
      }
      open *= Math.min(1, 0.5 + Math.min(x, y) * 0.6);
    }
    // The eye squeezes highlights; without this, overlapping lamps burn out to white.
    open /= 1 + Math.max(0, Math.max(red, green, blue) - 1.7) * 0.3;
    return [red * open, green * open, blue * open];
  }

  private around(pointX: number, pointY: number, z: number) {
    const { width, height } = this.site.terrain;
    const x = clamp(Math.floor(pointX), 0, width - 1);
    const y = clamp(Math.floor(pointY), 0, height - 1);
    const storey = Math.max(0, Math.floor(z / STOREY));
    const index = x + (y + storey * height) * width;
    this.surroundings[index] ??= this.survey(x, y, storey);
    return this.surroundings[index];
  }

  private cellsBetween(from: Vector, to: Vector): Cell[] {
    const cells: Cell[] = [];
    const [low, high] = [Math.min, Math.max].map((end) => from.map((value, axis) => Math.floor(end(value, to[axis]))));
    for (let storey = low[2]; storey <= high[2]; storey++)
      for (let y = low[1]; y <= high[1]; y++)
        for (let x = low[0]; x <= high[0]; x++) cells.push(cellAt(this.site.terrain, x, y, storey));
    return cells.filter((cell) => cell !== NOWHERE);
  }

  private shadesBetween(x: number, y: number, storey: number, { at }: Lamp): Box[] {
    const { terrain } = this.site;
    const lowestFloor = (Math.min(storey, Math.floor(at[2] / STOREY)) + 1) * terrain.width * terrain.height;
    const middle: Vector = [x + 0.5, y + 0.5, (storey + 0.5) * STOREY];
    // Grown by half a cell, a box meets the ray from the cell's middle whenever it could meet one from elsewhere in it.
    const inTheWay = ([left, back, foot, width, length, height]: Box) =>
      entry(middle, at, [left - 0.55, back - 0.55, foot - STOREY / 2, width + 1.1, length + 1.1, height + STOREY]) >= 0;
    return this.cellsBetween([x, y, storey], [at[0], at[1], at[2] / STOREY])
      .flatMap((cell) => [
        this.site.bulks[cell],
        cell >= lowestFloor && floorAt(terrain, cell).blocksSight ? slabOf(terrain, cell) : undefined,
      ])
      .filter(isKnown)
      .filter(inTheWay);
  }

  private survey(x: number, y: number, storey: number): Surroundings {
    const { terrain, style, beds, lamps } = this.site;
    const reaches = ({ at, range }: Lamp) =>
      gap(at[0], x, 1) ** 2 + gap(at[1], y, 1) ** 2 + gap(at[2], storey * STOREY, STOREY) ** 2 < range * range;
    const nearby = (reach: number, floor: number) =>
      this.cellsBetween([x - reach, y - reach, floor], [x + reach, y + reach, floor]);
    return {
      lamps: lamps.filter(reaches).map((lamp) => ({ lamp, shades: this.shadesBetween(x, y, storey, lamp) })),
      neighbours: nearby(1, storey)
        .map((cell) => this.site.bulks[cell])
        .filter(isKnown),
      pools: nearby(SPILL_REACH, 0).flatMap((cell) => {
        const spill = liquidIn(beds[cell], style)?.spill;
        return spill ? [{ x: cell % terrain.width, y: Math.floor(cell / terrain.width), spill }] : [];
      }),
      covered: steps(storey + 1, terrain.storeys).some((above) => hasFloor(terrain, cellAt(terrain, x, y, above))),
    };
  }
}
