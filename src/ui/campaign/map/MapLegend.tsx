import { TUNNEL_LIGHTS } from '../../../art/sector/map/tunnels';

export const MapLegend = () => (
  <ul class="map-legend display" aria-label="Legend">
    {Object.entries(TUNNEL_LIGHTS).map(([kind, color]) => (
      <li key={kind}>
        <i class={`map-tunnel ${kind}`} style={{ color }} /> {kind} tunnel
      </li>
    ))}
    <li>
      <span class="map-base" /> Gang’s base
    </li>
    <li>
      <i class="map-pip" /> Territory
    </li>
    <li>
      <i class="map-pip unknown" /> Owner unknown
    </li>
    <li>
      <i class="map-pip free" /> Free room
    </li>
  </ul>
);
