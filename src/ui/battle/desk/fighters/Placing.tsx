import type { ComponentChildren } from 'preact';
import { cellNamed } from '../../../../board/cellNames';
import type { Brush } from '../../../../present/guide/modes/guideBrush';
import { Icon } from '../../../common/Icon';
import { useBridge } from '../../context';
import { PlaceForm } from '../parts';

/** Puts a fighter in a cell, picked on the board or typed. */
export function Placing({ brush, verb, children }: { brush: Brush; verb: string; children?: ComponentChildren }) {
  const { helm } = useBridge();
  const inHand = helm.brush.value?.name === brush.name;
  const take = () => {
    helm.brush.value = inHand ? undefined : brush;
  };
  return (
    <div class="row">
      <PlaceForm
        label="Cell"
        example="F12"
        verb={verb}
        rulingAt={(terrain, name) => brush.at(cellNamed(terrain, name))}
      >
        <button type="button" class="button" aria-pressed={inHand} onClick={take}>
          <Icon name="locate" /> Pick a cell
        </button>
      </PlaceForm>
      {children}
    </div>
  );
}
