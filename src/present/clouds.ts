import type { World } from '../battle/world';
import { traitOf } from './qualities';

/** As in "choke gas", or "smoke". */
export const cloudName = ({ gas }: Pick<World['clouds'][number], 'gas'>) =>
  gas ? traitOf(gas.trait).name.toLowerCase() : 'smoke';

/** Undefined for smoke. */
export const cloudColour = ({ gas }: World['clouds'][number]) => gas && traitOf(gas.trait).lingers;
