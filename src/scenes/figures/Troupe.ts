import type Phaser from 'phaser';
import { appearancesIn } from '../../art/appearances';
import type { Appearance } from '../../art/figures/appearance';
import type { Bounds } from '../../art/geometry';
import { depth, type Point } from '../../art/projection';
import { isOnBoard, isVehicle, standingEnemiesOf } from '../../battle/queries/fighters';
import type { Setup } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import { distance, NOWHERE, pieceAt, storeyOf } from '../../board/terrain';
import { Herd } from '../acts/herd';
import type { Pacer } from '../pacer';
import type { Viewpoint } from '../Viewpoint';
import { Figure, type FigureState } from './Figure';
import { lotOf } from './lots';
import { Wardrobe } from './Wardrobe';

/** A wreck that has become a piece of the scenery is drawn by the terrain, and so is its rubble. */
const isHulk = (world: World, id: FighterId) =>
  isVehicle(world, id) && ['wreck', 'rubble'].includes(pieceAt(world.terrain, world.lastCell[id]).id);

function stanceOf(world: World, id: FighterId, lies: boolean): FigureState['stance'] {
  const { state, marks } = world.body[id];
  if (state === 'out') return lies && !isHulk(world, id) && !marks.includes('lost-to-the-warp') ? 'out' : 'gone';
  if (state === 'fled' || !isOnBoard(world, id)) return 'gone';
  return state === 'standing' && world.nerve[id].broken ? 'hiding' : state;
}

function burdenOf({ fighter, arms, body }: World, id: FighterId): Omit<FigureState, 'stance'> {
  const { held, jammed, lost } = arms[id];
  const usedUp = jammed.filter((slot) => fighter[id].weapons[slot]?.kind === 'explosive');
  return { held, missing: [...lost.map(({ slot }) => slot), ...usedUp], marks: body[id].marks };
}

/** Every fighter's figure, by id. */
export class Troupe {
  readonly figures: Figure[] = [];
  readonly herd = new Herd();
  readonly wardrobe: Wardrobe;
  private appearances: Appearance[] = [];
  private fighters: World['fighter'] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly setup: Setup,
    private readonly view: Viewpoint,
  ) {
    this.wardrobe = new Wardrobe(scene);
  }

  draw(sight: Bounds) {
    this.wardrobe.beginFrame();
    for (const figure of this.figures) figure.draw(sight);
    this.wardrobe.keepBusy();
  }

  /** Keeps up with a world's fighters, and with who rides, hides, burrows and carries what. */
  cast(world: World) {
    if (world.fighter !== this.fighters) this.recast(world);
    for (const id of this.figures.keys()) this.allot(world, id, false);
  }

  /** Others hold the list of figures, so it is changed in place. */
  private recast(world: World) {
    const { figures } = this;
    const appearances = appearancesIn(this.setup.sides, world);
    for (const figure of figures.splice(appearances.length)) figure.destroy();
    const fresh = [...appearances.keys()].filter((id) => appearances[id] !== this.appearances[id]);
    for (const id of fresh) {
      figures[id]?.destroy();
      figures[id] = new Figure(this.scene, this.wardrobe, this.pacer, appearances[id]);
    }
    for (const id of fresh) this.showOne(world, id);
    this.appearances = appearances;
    this.fighters = world.fighter;
  }

  private allot(world: World, id: FighterId, sudden: boolean) {
    const lot = lotOf(world, id);
    // The carrier goes first, since a seek can swap who carries whom.
    if (lot.carrier !== null) this.allot(world, lot.carrier, false);
    this.figures[id].accept(lot, lot.carrier === null ? undefined : this.figures[lot.carrier], sudden);
  }

  /** Shows a world at once. */
  show(world: World) {
    for (const id of this.figures.keys()) this.showOne(world, id);
  }

  showOne(world: World, id: FighterId) {
    const [figure, cell] = [this.figures[id], world.lastCell[id]];
    const was = figure.spot;
    this.allot(world, id, true);
    if (cell !== NOWHERE) figure.place(this.view.spotOf(cell));
    figure.watchWith(world.watch[id]?.slot ?? null);
    figure.show({ ...burdenOf(world, id), stance: stanceOf(world, id, cell !== NOWHERE) });
    // The world keeps no heading, so a vehicle that turns up somewhere new points at the enemy.
    const enemy = this.nearestEnemy(world, id);
    if (enemy && (was.x !== figure.spot.x || was.y !== figure.spot.y)) figure.steer(enemy);
    this.faceNearestEnemy(world, id);
  }

  /** For one who has just got on or off, or been lifted or set down. It ends as the figure lands. */
  hop(world: World, id: FighterId) {
    if (isOnBoard(world, id)) return this.figures[id].hopTo(this.view.spotOf(world.position[id]));
  }

  /** Keeps everyone in place on the board while `turn` changes the viewpoint. */
  carryThrough(world: World, turn: () => void) {
    const { figures, view } = this;
    const spots = figures.map(({ spot }) => view.toBoard(spot));
    const aheads = figures.map(({ ahead }) => view.toBoard(ahead));
    turn();
    for (const [id, figure] of figures.entries()) {
      figure.place(isOnBoard(world, id) ? view.spotOf(world.position[id]) : view.toView(spots[id]));
      if (figure.drives) figure.steer(view.toView(aheads[id]));
    }
    for (const id of figures.keys()) this.faceNearestEnemy(world, id);
  }

  restyle(world: World, id: FighterId) {
    this.figures[id].show({ ...burdenOf(world, id), stance: stanceOf(world, id, true) });
  }

  /** Shows what a fighter now carries and suffers, without breaking into what it is doing. */
  refit(world: World, id: FighterId) {
    this.figures[id].refit(burdenOf(world, id));
  }

  faceNearestEnemy(world: World, id: FighterId) {
    const enemy = this.nearestEnemy(world, id);
    // A rider sits the way that its mount goes, until it has something to do.
    if (enemy && world.carrier[id] === null) this.figures[id].face(enemy);
  }

  private nearestEnemy(world: World, id: FighterId) {
    if (!isOnBoard(world, id) || world.body[id].state !== 'standing') return;
    const range = (enemy: FighterId) => distance(world.terrain, world.position[id], world.position[enemy]);
    const [nearest] = standingEnemiesOf(world, id)
      .filter((enemy) => !world.hidden.includes(enemy))
      .sort((a, b) => range(a) - range(b));
    return nearest === undefined ? undefined : this.view.spotOf(world.position[nearest]);
  }

  depthOf(id: FighterId) {
    return depth.standing(this.figures[id].spot);
  }

  /** Frontmost first. Those above the cutaway let the pointer through. */
  fightersAt(point: Point, world: World, topStorey: number): FighterId[] {
    const { figures } = this;
    return [...figures.keys()]
      .filter(
        (id) =>
          isOnBoard(world, id) &&
          storeyOf(world.terrain, world.position[id]) <= topStorey &&
          figures[id].hitTest(point),
      )
      .sort((a, b) => this.depthOf(b) - this.depthOf(a) || figures[b].outline.layer - figures[a].outline.layer);
  }

  destroy() {
    this.wardrobe.close();
    for (const figure of this.figures) figure.destroy();
  }
}
