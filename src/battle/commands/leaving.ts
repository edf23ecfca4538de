import { isBoardEdge } from '../../board/terrain';
import { ridersOf } from '../riding/queries';
import { retreat as retreatSide } from '../systems/bottle';
import { breaksAway } from '../systems/breakAway';
import { changeBody } from '../systems/harm';
import { endActivation } from '../systems/turnOrder';
import type { Handler } from './command';
import { whyNotAct, whyNotFresh } from './limits';

export const withdraw: Handler<'withdraw'> = {
  check: ({ world }, { fighter }) => whyNotAct(world, fighter) ?? whyNotFresh(world, fighter, 'withdrawing'),
  run(turn, { fighter }) {
    const { terrain, position, body } = turn.world;
    if (isBoardEdge(terrain, position[fighter]) || breaksAway(turn, fighter, 'withdraw')) {
      for (const id of [...ridersOf(turn.world, fighter), fighter]) {
        changeBody(turn, id, { ...body[id], state: 'fled' });
        turn.emit({ type: 'left', fighter: id, how: 'withdrew' });
      }
    }
    endActivation(turn);
  },
};

export const retreat: Handler<'retreat'> = {
  check: () => undefined,
  run(turn, { fighter }) {
    retreatSide(turn, turn.world.side[fighter], 'chose');
    endActivation(turn);
  },
};
