import { armAt, isTouch } from '../../battle/queries/guns';
import { isHiding } from '../../battle/queries/shots';
import type { FighterId, Gun, Table } from '../../battle/world';
import { CLOSE_RANGE } from '../../board/cover';
import { LINES_OF_FIRE, type LineOfFire } from '../../board/lineOfFire';
import type { ShotSituation } from '../../rules/attack/planShot';
import { shotGain } from './appraisal';
import { matchupOf } from './keptScores';

type Stance = Pick<ShotSituation, 'moved' | 'ran' | 'reaction'>;

export const ON_WATCH: Stance = { moved: false, ran: false, reaction: 'watch' };
export const AIMING: Stance = { moved: false, ran: false, reaction: undefined };
export const WALKING: Stance = { moved: true, ran: false, reaction: undefined };
export const RUNNING: Stance = { moved: true, ran: true, reaction: undefined };
const STANCES = [ON_WATCH, AIMING, WALKING, RUNNING];

/** A shot along a kind of line, at a target with no drop behind it. */
export const imagined = (
  { slot, mode }: Gun,
  { range, cover, smoke }: LineOfFire,
  { moved, ran, reaction }: Stance,
  hiding: boolean,
): ShotSituation => ({ slot, mode, range, cover, smoke, reaction, moved, ran, hiding, drop: undefined });

const NONE_KNOWN = LINES_OF_FIRE.map(() => Number.NaN);

const names = new WeakMap<readonly Gun[], string>();

function nameOf(guns: readonly Gun[]) {
  let name = names.get(guns);
  if (name === undefined) {
    name = guns.map(({ slot, mode }) => slot + mode).join();
    names.set(guns, name);
  }
  return name;
}

/** The best gain from any of some guns along each kind of line, worked out on first use. */
export class LineGains {
  private gains = NONE_KNOWN;
  private ranges: number[] | undefined = undefined;

  constructor(
    private readonly table: Table,
    private readonly shooter: FighterId,
    private readonly target: FighterId,
    private readonly guns: readonly Gun[],
    private readonly stance: Stance,
  ) {}

  /** Only a book needs the `gap`. */
  along(line: LineOfFire | undefined, gap?: number) {
    if (!line || !this.guns.length) return 0;
    const index = gap === undefined ? line.index : line.index + this.bandOf(gap) * LINES_OF_FIRE.length;
    const gain = this.gains[index];
    return gain >= 0 ? gain : this.workOut(index, line, gap);
  }

  /** How many of the guns fall short, or one more than all at close range. */
  private bandOf(gap: number) {
    const { table, shooter, guns } = this;
    if (gap <= CLOSE_RANGE) return guns.length + 1;
    this.ranges ??= guns.map(({ slot }) => armAt(table.world, shooter, slot).range ?? Number.POSITIVE_INFINITY);
    let band = 0;
    for (const most of this.ranges) if (gap > most) band++;
    return band;
  }

  private workOut(index: number, line: LineOfFire, gap?: number) {
    const { table, shooter, target, guns, stance } = this;
    const hiding = isHiding(table.world, target);
    if (this.gains === NONE_KNOWN) {
      const { lines } = matchupOf(table.world, shooter, target);
      const name = nameOf(guns);
      const stances = lines.get(name) ?? [];
      if (!stances.length) lines.set(name, stances);
      const place = 2 * STANCES.indexOf(stance) + Number(hiding);
      stances[place] ??= NONE_KNOWN.slice();
      this.gains = stances[place];
      if (this.gains[index] >= 0) return this.gains[index];
    }
    const close = gap !== undefined && gap <= CLOSE_RANGE;
    let gain = 0;
    for (const gun of guns) {
      const arm = armAt(table.world, shooter, gun.slot);
      if (gap && !close && gap > (arm.range ?? gap)) continue;
      if (arm.reach !== null && (line.range === 'long' || isTouch(arm))) continue;
      const situation = imagined(gun, line, stance, hiding);
      if (close) situation.cells = CLOSE_RANGE;
      gain = Math.max(gain, shotGain(table, shooter, target, situation));
    }
    this.gains[index] = gain;
    return gain;
  }
}
