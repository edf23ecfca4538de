import type { Sector } from '../../../content/sector';
import { Luck } from '../../Luck';
import { glow, newBrush, oval, path, scoped } from '../../paint';
import { deepened } from '../deepened';
import { DOME, paintDome } from '../dome';
import { at } from '../things/thing';
import { TOWNS } from '../towns';
import { courseOf, curveOf, SHEET, spotOf } from './layout';
import { paintTunnel } from './tunnels';
import { fallenDome, paintSea, paintWastes } from './wastes';

/** Shares of the sheet's width and height, and a size. */
const FALLEN_DOMES = [
  [0.6, 0.11, 0.9],
  [0.78, 0.33, 0.75],
  [0.84, 0.72, 0.6],
  [0.04, 0.95, 0.8],
  [0.5, 0.98, 0.7],
  [0.93, 0.97, 0.9],
  [0.65, 0.55, 0.55],
];

export function paintSectorMap(sector: Sector, width: number, height: number) {
  const brush = newBrush(width, height);
  const unit = Math.min(width / SHEET.width, height / SHEET.height);
  const sheet = { width: width / unit, height: height / unit };
  const luck = new Luck('sector');
  const domes = sector.places.map((place) => ({ id: place.id, ...spotOf(place, sheet), ...TOWNS[place.id] }));
  brush.scale(unit, unit);
  paintWastes(brush, luck, sheet);
  for (const [x, y, size] of FALLEN_DOMES) at(x * sheet.width, y * sheet.height, fallenDome, size)(brush, luck);
  for (const dome of domes) {
    const { id, x, y, radius, light } = dome;
    if (id === 'sludge-harbour') paintSea(brush, luck, dome, sheet);
    scoped(brush, () => {
      brush.globalCompositeOperation = 'lighter';
      glow(brush, x, y - radius * 0.3, radius * 2.3, light, 0.5);
    });
    path(brush, oval(x, y + radius * 0.25, radius * 1.1, radius * 0.5), '#00000070');
  }
  for (const { between, kind } of sector.tunnels) paintTunnel(brush, curveOf(courseOf(sector, between, sheet)), kind);
  for (const { id, x, y, radius } of domes) at(x, y, () => paintDome(brush, id), radius / DOME.radius)(brush, luck);
  return deepened(brush);
}
