import { TOWNS } from '../../../art/sector/towns';
import type { Place } from '../../../content/sector';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { teamStyle } from '../../common/SideMark';
import { describeMarks, type PlaceMarks } from './marks';

interface PlaceButtonProps {
  place: Place;
  marks: PlaceMarks;
  selected: boolean;
  onSelect: () => void;
}

export function PlaceButton({ place, marks, selected, onSelect }: PlaceButtonProps) {
  const { bases = [], territories = [], free = 0, fighters = [], alert } = marks;
  return (
    <button
      type="button"
      class="map-place"
      style={{ left: `${place.x}%`, top: `${place.y}%`, '--radius': TOWNS[place.id].radius }}
      aria-label={place.name}
      aria-pressed={selected}
      onClick={onSelect}
      {...hint(describeMarks(place, marks), place.name)}
    >
      <span class="map-label">
        {place.name}
        <span class="map-pips">
          {territories.map((owner, index) => (
            <i
              key={index}
              class={owner ? 'map-pip' : 'map-pip unknown'}
              style={owner ? teamStyle(owner.livery) : undefined}
            />
          ))}
          {Array.from({ length: free }, (_, index) => (
            <i key={`free ${index}`} class="map-pip free" />
          ))}
        </span>
      </span>
      <span class="map-bases">
        {bases.map(({ name, livery }) => (
          <span
            key={name}
            class="map-base"
            style={teamStyle(livery)}
            data-initial={[...name.replace(/^the /i, '')][0]}
          />
        ))}
      </span>
      {fighters.length > 0 && (
        <span class="map-party" style={teamStyle(fighters[0].livery)} data-count={fighters.length}>
          <Portrait of={fighters[0]} />
        </span>
      )}
      {alert && (
        <span class="map-alert" data-alert={alert}>
          <Icon name={alert === 'battle' ? 'melee' : 'flames'} />
        </span>
      )}
    </button>
  );
}
