import type { Setup } from '../../../battle/setup';
import type { Host } from '../../../match/host';

export interface Tutor {
  host: Host;
}

export function openTutor(_host: Host, _setup: Setup): Tutor | undefined {
  return undefined;
}
