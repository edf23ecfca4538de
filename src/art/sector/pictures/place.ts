import { DOME, paintDome } from '../dome';
import { paintTunnel } from '../map/tunnels';
import { at, type Thing } from '../things/thing';
import { TOWNS } from '../towns';
import { paintScene } from './scene';

export function paintPlace(id: string, width: number, height: number) {
  const tunnel: Thing = (brush) => paintTunnel(brush, 'M-300,22Q0,-20 300,22', 'safe');
  const things = [at(0, 0, tunnel, 2), (brush) => paintDome(brush, id)] satisfies Thing[];
  const frame = { aside: DOME.radius + 12, above: DOME.height + 10, below: DOME.depth + DOME.plinth + 4, horizon: -22 };
  return paintScene({ light: TOWNS[id].light, things }, frame, width, height);
}
