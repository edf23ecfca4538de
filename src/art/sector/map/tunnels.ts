import type { Tunnel } from '../../../content/sector';
import { alpha, type Brush, line, mix, PALETTE, scoped, tone } from '../../paint';

export const TUNNEL_LIGHTS: Record<Tunnel['kind'], string> = { safe: '#48b8f8', guarded: '#ff4436', dark: '#6a625a' };

/** A flanged pipe with a row of lit ports; a dark one has no lights, and lengths of it are missing. */
export function paintTunnel(brush: Brush, curve: string, kind: Tunnel['kind']) {
  const light = TUNNEL_LIGHTS[kind];
  const body = mix('#38444c', light, 0.35);
  const lit = kind !== 'dark';
  const pass = (drop: number, colour: string, width: number, dashes = lit ? [] : [40, 5, 19, 8]) =>
    scoped(brush, () => {
      brush.translate(0, drop);
      brush.setLineDash(dashes);
      line(brush, curve, colour, width);
    });
  if (lit) for (const width of [24, 15]) pass(0, alpha(light, 0.06), width);
  pass(4, '#00000080', 8);
  pass(0, PALETTE.ink, 9);
  pass(0, tone(body, -0.45), 7);
  pass(-1, body, 4);
  pass(-2.2, tone(body, 0.3), 0.9);
  if (lit) pass(0.2, tone(light, 0.3), 1.7, [0, 6, 4, 2, 4, 2, 4, 2]);
  pass(0, PALETTE.ink, 11.5, [4, 20]);
  pass(0, tone(body, 0.2), 9.5, [0, 0.9, 2.2, 20.9]);
}
