import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LevelPlan } from '../../common/Pictures';
import { whenSeen } from '../../common/whenSeen';
import { ZONE_COLOURS } from '../board/markLooks';
import { unfinishedLevel } from '../board/Studio';
import { fileOf, marked, type Sketch, ZONES } from '../model/sketch';

/** Painted once it is scrolled to, so that a long library opens quickly. */
export function MapPicture({ sketch }: { sketch: Sketch }) {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => whenSeen(frame.current as HTMLElement, () => setSeen(true)), []);
  const level = useMemo(
    () =>
      seen && {
        ...unfinishedLevel(fileOf(sketch), sketch.terrain),
        deployment: ZONES.map((zone) => marked(sketch, zone)),
        prize: marked(sketch, 'prize'),
      },
    [sketch, seen],
  );
  return (
    <div class="map-picture" ref={frame}>
      {level && <LevelPlan level={level} colours={ZONE_COLOURS} scale={0.7} />}
    </div>
  );
}
