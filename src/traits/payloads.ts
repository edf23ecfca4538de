// What flames, explosives and stranger ammunition do when they arrive.
import { plainThreshold } from '../rules/roll';
import type { Traits } from './trait';

export const PAYLOADS: Traits = {
  flame: {
    name: 'Flame',
    summary: 'Whoever is left standing tests Initiative, or catches fire and is hit once more.',
    shoot(shot) {
      shot.affliction = { mark: 'burning', cause: 'Flame', against: 'fire', hurts: true };
    },
  },
  torrent: {
    name: 'Torrent',
    summary: 'The nearest fighter in the cone takes 2 more hits.',
    shoot(shot) {
      shot.hitsOnNearest = 2;
    },
  },
  explosive: {
    name: 'Explosive',
    summary: 'Ignores cover. After its carrier is hit by a shot, one goes off on a 6, unless it is in a launcher.',
    shoot(shot) {
      shot.cover = 0;
      shot.hiding = false;
    },
  },
  'hard-to-throw': {
    name: 'Hard to throw',
    summary: '−1 to hit when it is thrown.',
    shoot({ hit }) {
      hit.push({ label: 'Hard to throw', value: -1 });
    },
  },
  smoke: {
    name: 'Smoke',
    summary:
      'Leaves a cloud that blocks sight. At the end of each round it clears on a 1. Those who can see through it shoot at −1.',
    smokes: true,
  },
  flash: {
    name: 'Photon flash',
    summary:
      'Everyone standing under it tests Initiative. A pass is dazzled for one activation, and a failure is blinded.',
    shoot(shot) {
      shot.affliction = { mark: 'blinded', cause: 'Photon flash', against: 'flash', lesser: 'dazzled' };
    },
  },
  needle: {
    name: 'Toxic dart',
    summary:
      'Wounds on 2+. Its injury rolls are a flesh wound on 1, paralysis for the battle on 2–3, and Out of Action on 4+.',
    strike(strike) {
      strike.wound = plainThreshold('Toxic dart', 2);
      strike.out = plainThreshold('Toxic dart', 4);
      strike.downMark = 'paralysed';
    },
  },
  web: {
    name: 'Web',
    summary: 'A hit does no damage, and webs a standing target until it struggles free.',
    shoot(shot) {
      shot.affliction = { mark: 'webbed', cause: 'Web' };
    },
  },
};
