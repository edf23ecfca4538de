import { useMemo, useState } from 'preact/hooks';
import { generateLevel } from '../../../board/generator/generateLevel';
import { randomToken } from '../../../match/randomToken';
import { Tool } from '../../common/controls/Tool';
import { Icon } from '../../common/Icon';
import { TextField } from '../../gangs/parts/TextField';
import { editCopyOf } from '../model/shelf';
import { readSketch } from '../model/sketch';
import { MapPicture } from './MapPicture';

export function RandomStart() {
  const [seed, setSeed] = useState(randomToken);
  const sketch = useMemo(() => readSketch(generateLevel(seed.trim()).file), [seed]);
  return (
    <li class="panel map-tile">
      <MapPicture sketch={sketch} />
      <h3>
        <button type="button" class="whole" aria-label="Start from a random map" onClick={() => editCopyOf(sketch)}>
          Random: {sketch.name}
        </button>
      </h3>
      <footer>
        <small>Seed</small>
        <TextField label="Map seed" maxLength={60} value={seed} onChange={setSeed} />
        <Tool label="Roll another" onClick={() => setSeed(randomToken())}>
          <Icon name="dice" />
        </Tool>
      </footer>
    </li>
  );
}
