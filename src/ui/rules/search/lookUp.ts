import { SECTIONS } from '../content/sections';
import { searchOver } from './searchOver';

export const lookUp = searchOver(SECTIONS);
