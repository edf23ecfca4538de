// Who goes when, how far, and what distance does to a shot.
import { CRAWL } from '../../../battle/queries/movement';
import { rollOrderAfresh } from '../../../battle/systems/initiative';
import { WALK } from '../../../battle/world';
import { CLOSE_RANGE } from '../../../board/cover';
import type { Traits } from '../../../traits/trait';

const HUMAN_M = 4;
const HUMAN_WALK = 6;
const RUNNING = 'in-the-open';

export const PACE: Traits = {
  'fresh-initiative': {
    name: 'Initiative every round',
    summary:
      'Everyone rolls D6 + Initiative again as each round begins. A tie goes to the higher Initiative, and then to a roll-off.',
    inForce: true,
    follows(turn, event) {
      if (event.type === 'roundBegan' && event.round > 1) rollOrderAfresh(turn);
    },
  },
  'long-strides': {
    name: 'Movement in metres',
    summary: `A human walks ${HUMAN_WALK} cells, and runs or charges ${2 * HUMAN_WALK}. Every other move grows in step, and with its Movement. Pistols are at +1 within ${CLOSE_RANGE} cells.`,
    inForce: true,
    rewords: {
      Walk: `A move of up to ${HUMAN_WALK} cells for a human, which leaves one shot to take before or after it.`,
      Run: 'A move of up to twice a walk, with no attack. Shots at the runner are at +1 until its next activation.',
      Charge: 'A move of up to twice a walk that ends next to a standing enemy and starts a fight, at +1 to the score.',
      'Hip Shooting':
        'May shoot after a run of up to twice its walk, at −1 and without sights, but not with a heavy weapon.',
      Sprint:
        'Runs up to three times its walk, and is then at −1 to be hit until its next activation. A charge is no longer.',
    },
    stride(stride, { scores }) {
      const scaled = (cells: number) => Math.round((cells * HUMAN_WALK * (scores?.m ?? HUMAN_M)) / (WALK * HUMAN_M));
      stride.walk = scaled(WALK);
      if (stride.run > CRAWL) Object.assign(stride, { run: scaled(stride.run), keeps: scaled(stride.keeps) });
      stride.mark ??= RUNNING;
    },
    shoot({ weapon, cells, hit }) {
      if (weapon.kind === 'pistol' && cells !== undefined && cells <= CLOSE_RANGE)
        hit.push({ label: 'Pistol at close range', value: 1 });
    },
  },
  [RUNNING]: {
    name: 'Running',
    summary: 'Shots at it are at +1 until its next activation.',
    lapses: ['activationStart', 'felled'],
    targeted({ hit }) {
      hit.push({ label: 'Running target', value: 1 });
    },
  },
};
