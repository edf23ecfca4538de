import { project } from '../../art/projection';
import type { EventOf } from '../../battle/events';
import { NOWHERE } from '../../board/terrain';
import { figureOf, type Moment, rivalOf, sound } from './moment';

const WINCE = { ms: 140, px: 9 };

export async function showHarm({ fighter, body: { state } }: EventOf<'bodyChanged'>, moment: Moment) {
  const { effects, troupe, pacer, rig } = moment.scenery;
  const was = moment.before.body[fighter].state;
  const [figure, rival] = [figureOf(moment, fighter), figureOf(moment, rivalOf(moment, fighter))];
  if (state === 'fled' || moment.before.position[fighter] === NOWHERE) return;
  if (state === 'standing' && was === 'down') {
    await figure.rise();
    return troupe.restyle(moment.after, fighter);
  }
  sound(moment, 'wound', fighter);
  effects.impact('wound', figure.chest, rival === figure ? undefined : rival.chest);
  if (state === 'standing' || state === was) {
    figure.flinch(rival.spot, WINCE.px);
    return pacer.play(WINCE.ms);
  }
  await figure.collapse(state);
  sound(moment, state, fighter);
  if (was !== 'standing') return;
  effects.impact('scuff', project(figure.spot));
  rig.shake(state === 'out' ? 0.8 : 0.5);
}

export function showSave(fighter: number, moment: Moment) {
  const [figure, rival] = [figureOf(moment, fighter), figureOf(moment, rivalOf(moment, fighter))];
  sound(moment, 'saved', fighter);
  moment.scenery.effects.impact('saved', figure.chest, rival.chest);
}
