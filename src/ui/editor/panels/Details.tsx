import { useState } from 'preact/hooks';
import { MAX_BOARD_SIDE, MAX_STOREYS, THEMES, type Theme } from '../../../content/level';
import { Choices } from '../../common/controls/Choices';
import { TextField } from '../../gangs/parts/TextField';
import { useBench } from '../context';
import { reframed } from '../model/edits';
import { Stepper } from '../Stepper';
import { TrialScenario } from './TrialScenario';

const THEME_OPTIONS = THEMES.map((theme) => ({ value: theme, name: theme }));

const SIDES = [
  { value: false, name: 'End', hint: 'Add and remove at the last column and row.' },
  { value: true, name: 'Start', hint: 'Add and remove at the first column and row.' },
];

export function Details() {
  const { drawing } = useBench();
  const sketch = drawing.sketch.value;
  const { width, height, storeys } = sketch.terrain;
  const [atStart, setAtStart] = useState(false);
  const shift = (by: number) => (atStart ? by : 0);
  return (
    <section class="panel map-details" aria-label="Map">
      <TrialScenario />
      <h2>Theme</h2>
      <Choices<Theme>
        label="Theme"
        options={THEME_OPTIONS}
        value={sketch.theme}
        onChange={(theme) => drawing.change({ theme })}
      />
      <h2>Size</h2>
      <Stepper
        label="Columns"
        value={width}
        most={MAX_BOARD_SIDE}
        onChange={(next) => drawing.change(reframed(sketch, { width: next, dx: shift(next - width) }))}
      />
      <Stepper
        label="Rows"
        value={height}
        most={MAX_BOARD_SIDE}
        onChange={(next) => drawing.change(reframed(sketch, { height: next, dy: shift(next - height) }))}
      />
      <Stepper
        label="Storeys"
        value={storeys}
        most={MAX_STOREYS}
        onChange={(next) => drawing.change(reframed(sketch, { storeys: next }))}
      />
      <div class="map-stepper">
        <small>Resize at</small>
        <Choices label="Resize at" options={SIDES} value={atStart} onChange={setAtStart} />
      </div>
      <h2>Blurb</h2>
      <TextField
        label="Blurb"
        rows={4}
        maxLength={300}
        placeholder="A line about the place, shown in set-up"
        value={sketch.blurb}
        onChange={(blurb) => drawing.change({ blurb }, 'blurb')}
      />
    </section>
  );
}
