import fit from 'icon:expand';
import { steps } from '../../../art/numbers';
import { MAX_STOREYS } from '../../../content/level';
import { Choices } from '../../common/controls/Choices';
import { Tool } from '../../common/controls/Tool';
import { Glyph, Icon } from '../../common/Icon';
import type { View } from '../board/Camera';
import { useBench } from '../context';
import { toggle, ZOOM_STEP } from '../keys';
import { reframed } from '../model/edits';

const VIEWS = [
  { value: 'game', name: 'Game' },
  { value: 'plan', name: 'Plan' },
] as const;

export function ViewControls() {
  const { drawing, hand, camera } = useBench();
  const sketch = drawing.sketch.value;
  const { storeys } = sketch.terrain;
  const zoom = (factor: number) => () => camera.move({ x: 0, y: 0 }, factor);
  function addStorey() {
    drawing.change(reframed(sketch, { storeys: storeys + 1 }));
    hand.goToStorey(storeys);
  }
  return (
    <>
      <div class="viewing">
        <Choices<View> label="View" options={VIEWS} value={camera.view.value} onChange={(view) => camera.look(view)} />
        {camera.view.value === 'game' && (
          <Tool label="Turn the view" onClick={() => camera.turn(1)}>
            <Icon name="turnRight" />
          </Tool>
        )}
        {camera.view.value === 'game' && (
          <Tool label="Show the storeys above" pressed={camera.uncut.value} onClick={() => toggle(camera.uncut)}>
            <Icon name="storeys" />
          </Tool>
        )}
        <span class="zooming">
          <Tool label="Zoom out" onClick={zoom(1 / ZOOM_STEP)}>
            −
          </Tool>
          <Tool label="Zoom in" onClick={zoom(ZOOM_STEP)}>
            +
          </Tool>
        </span>
        <Tool label="Show the whole map" onClick={() => camera.fit()}>
          <Glyph body={fit} />
        </Tool>
      </div>
      <fieldset class="storey-stack" aria-label="Storey">
        <Tool label="Add a storey" disabled={storeys === MAX_STOREYS} onClick={addStorey}>
          + Add
        </Tool>
        {steps(0, storeys)
          .reverse()
          .map((storey) => (
            <button
              type="button"
              key={storey}
              class="tool"
              aria-pressed={storey === hand.storey.value}
              onClick={() => hand.goToStorey(storey)}
            >
              {storey ? `Level ${storey}` : 'Ground'}
            </button>
          ))}
      </fieldset>
    </>
  );
}
