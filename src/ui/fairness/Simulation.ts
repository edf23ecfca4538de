// The battles played of one fight. They outlive the screen, so that watching one of them loses none.
import { batch, signal } from '@preact/signals';
import { type Bout, teamsIn } from '../../match/fairness/bout';
import { type Fight, type Position, worldAt } from '../../match/fairness/fight';
import { hire, spareCores } from '../../match/fairness/hire';
import { shareOut } from '../../match/fairness/shareOut';
import { randomToken } from '../../match/randomToken';
import { teamName } from '../../present/result';
import type { BattleRecord } from '../../replay/record';

export const SERIES_LENGTHS = [100, 400, 2000];
/** The charts are drawn again no more often than this. */
const REDRAW_MS = 150;

export class Simulation {
  readonly world;
  readonly teams;
  readonly standIn = signal('normal');
  readonly wanted = signal(SERIES_LENGTHS[1]);
  /** Always the first so many of the series. */
  readonly bouts = signal<readonly Bout[]>([]);
  readonly running = signal(false);
  readonly secondsLeft = signal<number | undefined>(undefined);
  readonly failure = signal('');
  /** The place of the battle that is being played again, to be watched. */
  readonly fetching = signal<number | undefined>(undefined);
  sample: { place: number; record: BattleRecord } | undefined;

  private readonly seed = randomToken();
  private played: Bout[] = [];
  private cancelled = false;
  private crew = new AbortController();
  private errand = new AbortController();

  constructor(readonly position: Position) {
    const world = worldAt(position);
    this.world = world;
    this.teams = teamsIn(world).map((team) => ({
      name: teamName(world, team),
      seats: [...world.sides.keys()].filter((seat) => world.sides[seat].team === team),
    }));
  }

  /** Goes on from where `leave` stopped it. */
  arrive() {
    if (!this.cancelled) this.run();
  }

  leave() {
    this.dropErrand();
    this.halt();
  }

  cancel = () => {
    this.cancelled = true;
    this.leave();
  };

  run = () => {
    this.halt();
    this.cancelled = false;
    this.failure.value = '';
    const [from, to] = [this.played.length, this.wanted.value];
    if (from >= to) return;
    this.crew = new AbortController();
    this.running.value = true;
    const { signal: dismissed } = this.crew;
    const players = Array.from({ length: Math.min(spareCores(), to - from) }, () => hire(this.fight, dismissed).bout);
    const started = performance.now();
    const redraw = setInterval(() => {
      const done = this.played.length - from;
      if (this.played.length === this.bouts.value.length) return;
      this.secondsLeft.value = ((performance.now() - started) / 1000 / done) * (to - from - done);
      this.publish();
    }, REDRAW_MS);
    dismissed.addEventListener('abort', () => clearInterval(redraw));
    shareOut(players, { from, to }, (bout) => dismissed.aborted || this.played.push(bout))
      .catch(this.fail)
      .then(() => dismissed.aborted || this.halt());
  };

  want = (battles: number) => {
    this.wanted.value = battles;
    this.run();
  };

  chooseStandIn = (ai: string) => {
    if (ai === this.standIn.value) return;
    this.leave();
    this.standIn.value = ai;
    this.played = [];
    this.sample = undefined;
    this.run();
  };

  /** Plays one battle again from its seed. `then` is not called if anything else is asked for meanwhile. */
  fetchSample(place: number, then: () => void) {
    this.dropErrand();
    this.errand = new AbortController();
    this.fetching.value = place;
    const { signal: dismissed } = this.errand;
    hire(this.fight, dismissed)
      .record(place)
      .then((record) => {
        if (dismissed.aborted) return;
        this.sample = { place, record };
        then();
      }, this.fail)
      .then(() => dismissed.aborted || this.dropErrand());
  }

  private get fight(): Fight {
    return { ...this.position, standIn: this.standIn.value, seed: this.seed };
  }

  private fail = ({ message }: Error) => {
    this.failure.value = message;
  };

  private publish() {
    this.bouts.value = this.played.slice(0, this.wanted.value);
  }

  private halt() {
    this.crew.abort();
    batch(() => {
      this.running.value = false;
      this.secondsLeft.value = undefined;
      this.publish();
    });
  }

  private dropErrand() {
    this.errand.abort();
    this.fetching.value = undefined;
  }
}

let latest: Simulation | undefined;

/** The last simulation, if nothing about the fight has changed since. */
export function simulationOf(position: Position) {
  if (!latest || JSON.stringify(latest.position) !== JSON.stringify(position)) latest = new Simulation(position);
  return latest;
}
