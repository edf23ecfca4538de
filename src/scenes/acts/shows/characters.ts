import { tend } from '../kit';
import type { Shows } from '../showRule';

export const SHOWS: Shows = {
  'medicae-skill': ({ fighter, target = fighter }, moment) => tend(moment, fighter, target),
};
