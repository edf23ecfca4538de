import type { Appearance } from '../../art/figures/appearance';
import { handOf, loadoutOf } from '../../art/figures/posing/loadout';
import { watching } from '../../art/figures/posing/motions';
import { bound, DOWN, groping, hiding, OUT, smothered, standing } from '../../art/figures/posing/poses';
import { isNatural } from '../../art/figures/weapons/natural';
import { armOf } from '../../content/arms';
import type { Frame } from './frame';

export interface FigureState {
  /** Indexes into the fighter's weapons. */
  held: readonly number[];
  /** Those that are no longer anywhere on the figure. */
  missing: readonly number[];
  marks: readonly string[];
  stance: 'standing' | 'hiding' | 'down' | 'out' | 'gone';
}

const BREATH = {
  easy: { ms: 3100, depth: 0.011 },
  held: { ms: 4200, depth: 0.006 },
  panting: { ms: 620, depth: 0.016 },
  laboured: { ms: 1400, depth: 0.03 },
};

export type Poses = Record<string, typeof bound>;

const BOOKS = Object.values(import.meta.glob<Poses>('./hindrances/*.ts', { eager: true, import: 'POSES' }));

/** The first that a fighter suffers decides its pose. */
const HINDRANCES = [
  { mark: 'webbed', poseOf: bound, breath: BREATH.panting },
  { mark: 'enveloped', poseOf: smothered, breath: BREATH.panting },
  ...BOOKS.flatMap((poses) => Object.entries(poses)).map(([mark, poseOf]) => ({
    mark,
    poseOf,
    breath: BREATH.panting,
  })),
  { mark: 'blinded', poseOf: groping, breath: BREATH.laboured },
];

/** How one fighter holds itself in one state, which every clip starts from. `watch` is the gun that it watches with. */
export function bearingOf({ weapons, livery }: Appearance, { held, stance, marks }: FigureState, watch: number | null) {
  /** The weapon of an arm that is used is seen in hand, even if it was stowed. */
  const wielding = (arm: number | null) => {
    const weapon = arm === null ? null : armOf({ weapons }, arm).host;
    const inHand = weapon === null || held.includes(weapon) || isNatural(weapons[weapon]) ? held : [weapon];
    const loadout = loadoutOf(weapons, inHand);
    return { weapon, inHand, loadout, side: handOf(loadout, weapon), guard: standing(loadout, livery.style) };
  };
  const ready = wielding(null).guard;
  const { guard, loadout, side, inHand } = wielding(watch);
  const hindrance = HINDRANCES.find(({ mark }) => marks.includes(mark));
  const hampered: Frame | undefined = hindrance && {
    pose: hindrance.poseOf(ready),
    held: [],
    breath: hindrance.breath,
  };
  const alert: Frame =
    watch === null
      ? { pose: ready, held, idle: true, breath: marks.includes('frenzy') ? BREATH.panting : BREATH.easy }
      : { pose: watching(guard, loadout, side), held: inHand, breath: BREATH.held };
  const rests: Record<FigureState['stance'], Frame> = {
    standing: hampered ?? alert,
    hiding: hampered ?? { pose: hiding(ready), held, breath: BREATH.panting },
    down: marks.includes('paralysed') ? { pose: OUT, held: [] } : { pose: DOWN, held: [], breath: BREATH.laboured },
    out: { pose: OUT, held: [], baseOpacity: 0, lifeless: true },
    gone: { pose: ready, held, opacity: 0 },
  };
  return { held, ready, rests, rest: rests[stance], upright: stance === 'standing' || stance === 'hiding', wielding };
}
export type Bearing = ReturnType<typeof bearingOf>;
