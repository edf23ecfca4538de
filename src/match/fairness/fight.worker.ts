import { expose } from 'comlink';
import { withBooksLoaded } from '../../ruleset/books/library';
import { type Fight, type FightPlayer, fightPlayer } from './fight';

let player: FightPlayer;

const hand = {
  async brief(fight: Fight) {
    player = fightPlayer(await withBooksLoaded(fight));
  },
  bout: (place: number) => player.bout(place),
  record: (place: number) => player.record(place),
};
export type Hand = typeof hand;

expose(hand);
