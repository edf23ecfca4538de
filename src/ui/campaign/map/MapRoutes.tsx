import { useId } from 'preact/hooks';
import { courseOf, curveOf, SHEET } from '../../../art/sector/map/layout';
import { TOWNS } from '../../../art/sector/towns';
import type { Sector } from '../../../content/sector';

export interface MapRoute {
  places: readonly string[];
  colour: string;
}

/** Dashes along the tunnels, masked so that they pass behind the domes. */
export function MapRoutes({ sector, routes }: { sector: Sector; routes: readonly MapRoute[] }) {
  const mask = useId();
  const trace = ({ places }: MapRoute) =>
    places
      .slice(1)
      .map((id, leg) => curveOf(courseOf(sector, [places[leg], id], SHEET)))
      .join('');
  return (
    <svg class="map-routes" aria-hidden="true">
      <mask id={mask} maskUnits="userSpaceOnUse">
        <rect width="100%" height="100%" fill="#fff" />
        {sector.places.map(({ id, x, y }) => {
          const reach = TOWNS[id].radius / 10;
          return (
            <circle key={id} cx={`${x}%`} cy={`${y}%`} r={`${reach}em`} style={{ translate: `0 ${-reach / 4}em` }} />
          );
        })}
      </mask>
      <g mask={`url(#${mask})`}>
        <svg viewBox={`0 0 ${SHEET.width} ${SHEET.height}`} preserveAspectRatio="none" aria-hidden="true">
          {routes.map((route, index) => (
            <g key={index} style={{ color: route.colour }}>
              <path d={trace(route)} />
              <path d={trace(route)} />
            </g>
          ))}
        </svg>
      </g>
    </svg>
  );
}
