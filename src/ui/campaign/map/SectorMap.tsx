import { useLayoutEffect, useRef } from 'preact/hooks';
import { SHEET } from '../../../art/sector/map/layout';
import { paintSectorMap } from '../../../art/sector/map/sectorMap';
import type { Sector } from '../../../content/sector';
import { Painted } from '../pictures/Painted';
import { MapLegend } from './MapLegend';
import { type MapRoute, MapRoutes } from './MapRoutes';
import type { PlaceMarks } from './marks';
import { PlaceButton } from './PlaceButton';
import './map.css';

interface SectorMapProps {
  sector: Sector;
  /** By place id. */
  marks?: Readonly<Record<string, PlaceMarks>>;
  routes?: readonly MapRoute[];
  selected?: string | null;
  onSelect: (placeId: string) => void;
}

/** Where the map is larger than its window, a chosen place that is out of sight is brought to the middle. */
function reveal(view: HTMLElement) {
  const place = view.querySelector<HTMLElement>('[aria-pressed="true"]');
  if (!place) return;
  const [inner, outer] = [place, view].map((element) => element.getBoundingClientRect());
  if (inner.left < outer.left || inner.right > outer.right) view.scrollLeft = place.offsetLeft - outer.width / 2;
  if (inner.top < outer.top || inner.bottom > outer.bottom) view.scrollTop = place.offsetTop - outer.height / 2;
}

export function SectorMap({ sector, marks = {}, routes = [], selected, onSelect }: SectorMapProps) {
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(view.current as HTMLElement), [selected]);
  return (
    <section class="sector-map" aria-label="Map of the sector">
      <div class="map-view" ref={view}>
        <div class="map-sheet" style={{ '--across': SHEET.width, '--down': SHEET.height }}>
          <Painted class="map-ground" name="sector" paint={(width, height) => paintSectorMap(sector, width, height)} />
          <MapRoutes sector={sector} routes={routes} />
          {sector.places.map((place) => (
            <PlaceButton
              key={place.id}
              place={place}
              marks={marks[place.id] ?? {}}
              selected={place.id === selected}
              onSelect={() => onSelect(place.id)}
            />
          ))}
        </div>
      </div>
      <MapLegend />
    </section>
  );
}
