import { Luck } from '../../Luck';
import { newBrush } from '../../paint';
import { DOME, paintDome } from '../dome';
import { paintTunnel } from '../map/tunnels';
import { fallenDome, paintWastes } from '../map/wastes';
import { at, group, shine } from '../things/thing';
import { TOWNS } from '../towns';
import { finish } from './scene';

/** The least that is shown, in the map's units, and the dome's size among them. */
const VIEW = { width: 112, height: 96 };
const DOME_SCALE = 0.5;

/** One dome in the wastes, from close by. */
export function paintPlace(id: string, width: number, height: number) {
  const brush = newBrush(width, height);
  const luck = new Luck(id);
  const unit = Math.min(width / VIEW.width, height / VIEW.height);
  const sheet = { width: width / unit, height: height / unit };
  brush.scale(unit, unit);
  paintWastes(brush, luck, sheet);
  brush.translate(sheet.width / 2, sheet.height / 2 + ((DOME.height - DOME.depth - DOME.plinth) * DOME_SCALE) / 2);
  group(
    at(78, -34, fallenDome, 0.5),
    at(0, -16, shine(130, TOWNS[id].light, 0.6)),
    () => paintTunnel(brush, `M${-sheet.width},${sheet.width / 3}L0,0L${sheet.width},${sheet.width / 5}`, 'safe'),
    at(0, 0, () => paintDome(brush, id), DOME_SCALE),
  )(brush, luck);
  return finish(brush);
}
