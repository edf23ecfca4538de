import { expose } from 'comlink';
import { type Fight, type FightPlayer, fightPlayer } from './fight';

let player: FightPlayer;

const hand = {
  brief(fight: Fight) {
    player = fightPlayer(fight);
  },
  bout: (place: number) => player.bout(place),
  record: (place: number) => player.record(place),
};
export type Hand = typeof hand;

expose(hand);
