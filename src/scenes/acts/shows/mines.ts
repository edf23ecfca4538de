import { lobbed } from '../../effects/weapons/flights';
import { above, figureOf, sound } from '../moment';
import type { Shows } from '../showRule';

const MS = { kneeling: 500, flight: 420 };

const kneel: Shows[string] = ({ fighter, type }, moment, spot) => {
  sound(moment, type === 'befell' ? 'snap' : 'search', spot);
  return type === 'abilityUsed' && figureOf(moment, fighter).tend(spot, MS.kneeling);
};

export const SHOWS: Shows = {
  'laying-mines': kneel,
  'mine-search': kneel,
  defusing: kneel,
  detonating({ fighter }, moment, spot) {
    sound(moment, 'prime', fighter);
    figureOf(moment, fighter).face(spot);
    return figureOf(moment, fighter).duck();
  },
  async 'mine-decoy'({ fighter }, moment, spot) {
    const figure = figureOf(moment, fighter);
    const course = lobbed(figure.chest, above(spot, 4), 70);
    figure.lunge(spot);
    moment.scenery.effects.play(MS.flight, (pad, progress) => pad.disc(course(progress), 6, '#a8b4b8', 1));
    await moment.scenery.pacer.play(MS.flight);
    sound(moment, 'clatter', spot);
  },
};
