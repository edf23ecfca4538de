// How an arm's missile gets there, and what it does on arrival. They are told from its figures, so any pack's will do.
import type { Arm } from '../../../content/arms';
import type { FamilyName } from './families';
import { NATURAL } from './natural';

export type Delivery = 'direct' | 'thrown' | 'shell' | 'rocket';
export type Payload =
  'frag' | 'krak' | 'demolition' | 'fire' | 'flame' | 'plasma' | 'melta' | 'smoke' | 'flash' | 'screech';

/** A blast of this radius in cells is a large one. */
const LARGE = 2;

/** The traits of whatever bursts in a puff. */
const SMOKY = /^(smoke|web|tanglefoot|.*-gas)$/;

const isNatural = (id: string): id is keyof typeof NATURAL => Object.hasOwn(NATURAL, id);

export const familyOf = ({ id, family }: Pick<Arm, 'id' | 'family'>): FamilyName => (isNatural(id) ? id : family);

export function deliveryOf({ id, kind, family }: Arm): Delivery {
  if (isNatural(id)) return 'direct';
  if (kind === 'explosive' || kind === 'thrown') return 'thrown';
  if (family === 'launcher' || family === 'grenade') return kind === 'heavy' ? 'rocket' : 'shell';
  return 'direct';
}

/** Undefined for whatever only strikes its target. */
export function payloadOf({ id, kind, family, template, traits, name }: Arm): Payload | undefined {
  if (id === 'screech') return 'screech';
  if (!template && kind !== 'explosive' && family !== 'launcher' && family !== 'grenade') return;
  if (template?.shape === 'cone') return 'flame';
  if (traits.some((trait) => SMOKY.test(trait))) return 'smoke';
  if (traits.includes('flash')) return 'flash';
  if (traits.includes('flame')) return 'fire';
  if (family === 'melta') return 'melta';
  if (family === 'plasma' || /plasma/i.test(name)) return 'plasma';
  if (!template?.size) return 'krak';
  return template.size < LARGE ? 'frag' : 'demolition';
}
