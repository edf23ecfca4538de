import type { SoundName } from '../../../audio/sounds';
import { fading } from '../../effects/effect';
import { above, figureOf, sound } from '../moment';
import type { Shows } from '../showRule';

const LINK_MS = 420;
const HOLD_MS = 200;

/** Something done with the hands. */
const handling =
  (noise: SoundName): Shows[string] =>
  ({ fighter }, moment, spot) => {
    sound(moment, noise, fighter);
    return figureOf(moment, fighter).tend(spot, HOLD_MS);
  };

const jab: Shows[string] = ({ fighter }, moment, spot) => {
  sound(moment, 'needle', fighter);
  return figureOf(moment, fighter).lunge(spot);
};

export const SHOWS: Shows = {
  'auxiliary-launcher': handling('prime'),
  'speed-clips': handling('watch'),
  'climbing-gear': handling('climb'),
  'malice-snared': handling('web'),
  'weapon-platform': handling('mount'),
  ...Object.fromEntries(['north', 'east', 'south', 'west'].map((way) => [`platform-${way}`, handling('clatter')])),
  lux: handling('treat'),
  detox: handling('treat'),
  'sedative-syringe': jab,
  'poison-syringe': jab,
  'hunter-visor'({ fighter }, moment, spot) {
    const figure = figureOf(moment, fighter);
    figure.face(spot);
    sound(moment, 'spotted', fighter);
    moment.scenery.effects.play(LINK_MS, (pad, progress) => {
      pad.line([figure.outline.head, above(spot)], 1.6, '#9cf02e', fading(progress, 0.5));
      pad.ring(above(spot), 70 - 46 * progress, 2.4, '#9cf02e');
    });
    return moment.scenery.pacer.play(LINK_MS);
  },
};
