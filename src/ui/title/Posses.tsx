import './posses.css';
import { useMemo } from 'preact/hooks';
import { appearancesOf } from '../../art/appearances';
import { standardLevels } from '../../ruleset/catalogue';
import { FullFigure } from '../common/Pictures';
import { teamStyle } from '../common/SideMark';
import { starterSetup } from '../starterSetup';

const POSING = 3;

/** The two starter gangs, squaring up before each fight. */
export function Posses() {
  const { sides } = useMemo(() => starterSetup(standardLevels()[0].value.file, []), []);
  const appearances = useMemo(() => appearancesOf(sides), [sides]);
  return sides.map(({ name, livery }, seat) => (
    <div key={name} class={`posse seat-${seat}`} style={teamStyle(livery)}>
      {appearances
        .filter((appearance) => appearance.livery === livery)
        .slice(0, POSING)
        .map((appearance, place) => (
          <FullFigure key={place} of={appearance} height={place ? 440 : 620} />
        ))}
      <b class="display">{name}</b>
    </div>
  ));
}
