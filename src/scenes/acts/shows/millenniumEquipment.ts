import { raised } from '../../../art/geometry';
import { project } from '../../../art/projection';
import { tend } from '../kit';
import { figureOf, sound } from '../moment';
import type { Shows } from '../showRule';

const MS = { cut: 700, lift: 260 };
const WAIST_PX = 40;

export const SHOWS: Shows = {
  'medi-pack-healing': ({ fighter, target = fighter }, moment) => tend(moment, fighter, target),
  async 'cutting-beam'({ fighter }, moment, spot) {
    const figure = figureOf(moment, fighter);
    const seam = raised(project(spot), WAIST_PX);
    sound(moment, 'melta', fighter);
    moment.scenery.effects.blow('melta', seam, figure.chest);
    await figure.tend(spot, MS.cut);
    moment.scenery.effects.impact('clash', seam);
  },
  lifter({ fighter }, moment) {
    sound(moment, 'watch', fighter);
    moment.scenery.effects.impact('resolve', figureOf(moment, fighter).chest);
    return moment.scenery.pacer.play(MS.lift);
  },
};
