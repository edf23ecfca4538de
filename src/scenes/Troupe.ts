import type Phaser from 'phaser';
import { appearancesIn } from '../art/appearances';
import type { Appearance } from '../art/figures/appearance';
import { depth, type Point, project } from '../art/projection';
import { isOnBoard, standingEnemiesOf } from '../battle/queries/fighters';
import type { Setup } from '../battle/setup';
import type { FighterId, World } from '../battle/world';
import { type Cell, cellAt, distance, NOWHERE, storeyOf } from '../board/terrain';
import { Figure, type FigureState } from './figures/Figure';
import type { Pacer } from './pacer';
import type { Viewpoint } from './Viewpoint';

const FIGURE_PX = { width: 56, height: 100 };
const ECLIPSE_PX = { width: 24, height: 30 };

function stanceOf(world: World, id: FighterId, lies: boolean): FigureState['stance'] {
  const { state } = world.body[id];
  if (state === 'out') return lies ? 'out' : 'gone';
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
  private appearances: Appearance[] = [];
  private fighters: World['fighter'] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly setup: Setup,
    private readonly view: Viewpoint,
  ) {}

  /** Makes the figures those of a world's fighters. Others hold the list, so it is changed in place. */
  cast(world: World) {
    if (world.fighter === this.fighters) return;
    const { figures } = this;
    const appearances = appearancesIn(this.setup.sides, world);
    for (const figure of figures.splice(appearances.length)) figure.destroy();
    for (const [id, appearance] of appearances.entries()) {
      if (appearance === this.appearances[id]) continue;
      figures[id]?.destroy();
      figures[id] = new Figure(this.scene, this.pacer, appearance);
      this.showOne(world, id);
    }
    this.appearances = appearances;
    this.fighters = world.fighter;
  }

  /** Shows a world at once. */
  show(world: World) {
    for (const id of this.figures.keys()) this.showOne(world, id);
  }

  showOne(world: World, id: FighterId) {
    const [figure, cell] = [this.figures[id], world.lastCell[id]];
    if (cell !== NOWHERE) figure.place(this.view.spotOf(cell));
    figure.watchWith(world.watch[id]?.slot ?? null);
    figure.show({ ...burdenOf(world, id), stance: stanceOf(world, id, cell !== NOWHERE) });
    this.faceNearestEnemy(world, id);
  }

  /** Keeps everyone in place on the board while `turn` changes the viewpoint. */
  carryThrough(world: World, turn: () => void) {
    const { figures, view } = this;
    const spots = figures.map(({ spot }) => view.toBoard(spot));
    turn();
    for (const [id, figure] of figures.entries()) {
      figure.place(isOnBoard(world, id) ? view.spotOf(world.position[id]) : view.toView(spots[id]));
      this.faceNearestEnemy(world, id);
    }
  }

  restyle(world: World, id: FighterId) {
    this.figures[id].show({ ...burdenOf(world, id), stance: stanceOf(world, id, true) });
  }

  /** Shows what a fighter now carries and suffers, without breaking into what it is doing. */
  refit(world: World, id: FighterId) {
    this.figures[id].refit(burdenOf(world, id));
  }

  faceNearestEnemy(world: World, id: FighterId) {
    if (!isOnBoard(world, id) || world.body[id].state !== 'standing') return;
    const range = (enemy: FighterId) => distance(world.terrain, world.position[id], world.position[enemy]);
    const [nearest] = standingEnemiesOf(world, id).sort((a, b) => range(a) - range(b));
    if (nearest !== undefined) this.figures[id].face(this.view.spotOf(world.position[nearest]));
  }

  /**
   * A fighter behind scenery or smoke, or above the cutaway shows as a silhouette, so none is ever lost from view. One of the
   * `subjects` is drawn whole instead, in front of the scenery. Whoever stands in front of either still does,
   * unless that fighter is in the `spotlight`.
   */
  keepInSight(
    world: World,
    hides: (cell: Cell) => boolean,
    topStorey: number,
    subjects: readonly FighterId[],
    spotlight: FighterId | undefined,
  ) {
    const lifted: FighterId[] = [];
    const backToFront = [...this.figures.keys()].sort((a, b) => this.depthOf(a) - this.depthOf(b));
    for (const id of backToFront) {
      const figure = this.figures[id];
      const { x, y, storey } = this.view.toBoard(figure.spot);
      const cell = cellAt(world.terrain, Math.floor(x), Math.floor(y), Math.round(storey));
      const cutAway = Math.round(storey) > topStorey;
      const hidden = cutAway || (cell !== NOWHERE && hides(cell));
      // Two storeys can put fighters on the very same pixels, and then the subject wins.
      const eclipses = (other: FighterId) =>
        subjects.includes(other) && !subjects.includes(id) && this.overlap(id, other, ECLIPSE_PX);
      const inFront = lifted.some((other) => this.overlap(id, other, FIGURE_PX)) && !lifted.some(eclipses);
      const whole = hidden ? subjects.includes(id) : inFront;
      figure.setVisible(!cutAway || isOnBoard(world, id));
      const prominence = id === spotlight ? 'spotlit' : whole ? 'foremost' : hidden ? 'silhouette' : 'plain';
      figure.setProminence(isOnBoard(world, id) ? prominence : 'plain');
      if ((hidden || whole) && isOnBoard(world, id)) lifted.push(id);
    }
  }

  private depthOf(id: FighterId) {
    return depth.standing(this.figures[id].spot);
  }

  private overlap(a: FighterId, b: FighterId, within: typeof FIGURE_PX) {
    const [here, there] = [project(this.figures[a].spot), project(this.figures[b].spot)];
    return Math.abs(here.x - there.x) < within.width && Math.abs(here.y - there.y) < within.height;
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
      .sort((a, b) => this.depthOf(b) - this.depthOf(a));
  }

  destroy() {
    for (const figure of this.figures) figure.destroy();
  }
}
