import type { Turn } from '../turn';
import type { FighterId } from '../world';

/** Puts an override in the log. With a fighter, the words follow its name. */
export const announce = ({ emit }: Turn, text: string, fighter?: FighterId) => emit({ type: 'ruled', text, fighter });
