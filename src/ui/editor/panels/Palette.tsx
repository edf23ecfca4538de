import { hint } from '../../common/hint';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Glyph } from '../../common/Icon';
import { MARK_LOOKS } from '../board/markLooks';
import { planTile } from '../board/planTiles';
import { swatchesFor } from '../board/swatches';
import { useBench } from '../context';
import { BUILDING, FLOOR_PAINTS, MARK_PAINTS, PIECE_PAINTS } from '../model/paints';
import { Swatch } from '../Swatch';

const GROUPS = {
  Floors: FLOOR_PAINTS,
  Pieces: [BUILDING, ...PIECE_PAINTS],
  'Zones and objectives': Object.values(MARK_PAINTS),
};

/** The pictures match the view, so that the plan's palette is its key. */
export function Palette() {
  const { drawing, hand, camera } = useBench();
  const { theme } = drawing.sketch.value;
  const { value: swatches } = useLoaded(() => swatchesFor(theme), [theme]);
  const art = camera.view.value === 'game' ? swatches : undefined;
  return (
    <section class="panel paints" aria-label="Palette">
      {Object.entries(GROUPS).map(([group, paints]) => (
        <fieldset key={group}>
          <legend class="display">{group}</legend>
          {paints.map((paint) => (
            <button
              type="button"
              key={paint.name}
              class={art?.has(paint) ? 'baked' : ''}
              aria-pressed={paint === hand.paint.value}
              style={paint.mark && { '--mark': MARK_LOOKS[paint.mark].colour }}
              {...hint(paint.about, paint.name)}
              onClick={() => hand.dip(paint)}
            >
              {paint.mark ? (
                <Glyph body={MARK_LOOKS[paint.mark].icon} />
              ) : (
                <Swatch picture={art?.get(paint) ?? planTile(paint.floor ?? '.', paint.piece)} />
              )}
              {paint.name}
            </button>
          ))}
        </fieldset>
      ))}
    </section>
  );
}
