// Painted art inside the page.
import { type Inputs, useLayoutEffect, useRef } from 'preact/hooks';
import type { Appearance } from '../../art/figures/appearance';
import { FULL_FIGURE_ASPECT, paintFullFigure } from '../../art/figures/pictures/fullFigure';
import { paintLevelPlan } from '../../art/levelPlan';
import { gripFor } from '../../battle/grips';
import type { Level } from '../../board/level';
import type { Weapon } from '../../content/items';
import type { Livery } from '../../content/look';
import { PORTRAIT_PX, portraitOf } from './portraits';
import { ICON_PX, weaponIconOf } from './weaponIcons';
import { whenSeen } from './whenSeen';

interface PictureProps {
  class: string;
  width: number;
  height: number;
  paint: () => CanvasImageSource | Promise<CanvasImageSource>;
  of: Inputs;
}

function Picture({ paint, of, ...canvas }: PictureProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const shown = ref.current as HTMLCanvasElement;
    let wanted = true;
    const callOff = whenSeen(shown, () => {
      // Otherwise each of hundreds of small pictures would be a layer of its own.
      const brush = shown.getContext('2d', { willReadFrequently: true });
      const show = (picture: CanvasImageSource) =>
        wanted && brush?.drawImage(picture, 0, 0, canvas.width, canvas.height);
      const painted = paint();
      brush?.reset();
      // Printing cannot wait.
      painted instanceof Promise ? painted.then(show) : show(painted);
    });
    return () => {
      wanted = false;
      callOff();
    };
  }, of);
  return <canvas ref={ref} {...canvas} />;
}

export function Portrait({ of }: { of: Appearance }) {
  return <Picture class="portrait" width={PORTRAIT_PX} height={PORTRAIT_PX} paint={() => portraitOf(of)} of={[of]} />;
}

export function FullFigure({ of, height }: { of: Appearance; height: number }) {
  const paint = () => paintFullFigure(of, of.weapons.length ? gripFor(of.weapons, 0) : [], height);
  return (
    <Picture
      class="full-figure"
      width={Math.round(height * FULL_FIGURE_ASPECT)}
      height={height}
      paint={paint}
      of={[of]}
    />
  );
}

export function WeaponIcon({ weapon, livery }: { weapon: Weapon; livery: Livery }) {
  const key = JSON.stringify([weapon.id, livery]);
  return <Picture class="weapon-icon" {...ICON_PX} paint={() => weaponIconOf(weapon, livery)} of={[key]} />;
}

interface LevelPlanProps {
  level: Level;
  colours: readonly string[];
  scale?: number;
}

export const LevelPlan = ({ level, colours, scale = 1 }: LevelPlanProps) => (
  <Picture
    class="level-plan"
    width={720 * scale}
    height={420 * scale}
    paint={() => paintLevelPlan(level, 720 * scale, 420 * scale, colours)}
    of={[level, colours.join()]}
  />
);
