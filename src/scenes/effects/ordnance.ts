// How an arm's missile gets there, and what it does on arrival. They are told from its figures, so any pack's will do.
import type { Arm } from '../../content/arms';

export type Delivery = 'direct' | 'thrown' | 'shell' | 'rocket';
export type Payload = 'frag' | 'krak' | 'demolition' | 'fire' | 'flame' | 'plasma' | 'melta' | 'smoke' | 'flash';

/** A blast of this radius in cells is a large one. */
const LARGE = 2;

export function deliveryOf({ kind, family }: Arm): Delivery {
  if (kind === 'explosive' || kind === 'thrown') return 'thrown';
  if (family === 'launcher' || family === 'grenade') return kind === 'heavy' ? 'rocket' : 'shell';
  return 'direct';
}

/** Undefined for whatever only strikes its target. */
export function payloadOf({ kind, family, template, traits, name }: Arm): Payload | undefined {
  if (!template && kind !== 'explosive' && family !== 'launcher' && family !== 'grenade') return;
  if (template?.shape === 'cone') return 'flame';
  if (traits.includes('smoke')) return 'smoke';
  if (traits.includes('flash')) return 'flash';
  if (traits.includes('flame')) return 'fire';
  if (family === 'melta') return 'melta';
  if (family === 'plasma' || /plasma/i.test(name)) return 'plasma';
  if (!template?.size) return 'krak';
  return template.size < LARGE ? 'frag' : 'demolition';
}
