import { listOnFirstUse } from '../ruleset/listOnFirstUse';
import { readDrill } from './drill';

const listed = listOnFirstUse(
  import.meta.glob('../../assets/drills/*.json', { eager: true, import: 'default' }),
  readDrill,
  ({ name }) => name,
);

export const builtInDrills = () => listed().toSorted((a, b) => a.value.number - b.value.number);
