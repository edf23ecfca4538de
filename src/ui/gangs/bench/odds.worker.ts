import { expose } from 'comlink';
import { showingOf } from '../../../present/compareWeapons';

expose(showingOf);
