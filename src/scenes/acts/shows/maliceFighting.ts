import { PALETTE } from '../../../art/paint';
import { during, together } from '../../effects/effect';
import { shockwave, spray } from '../../effects/particles';
import { figureOf, type Moment, sound } from '../moment';
import type { Shown, Shows } from '../showRule';

const SHOUT_MS = 620;
const RING_SHARE = 0.16;

/** Rings of sound spread from the speaker, whose fist goes up. */
const shout =
  (rings: number, colour: string) =>
  ({ fighter }: Shown, moment: Moment) => {
    const { effects, rig, pacer } = moment.scenery;
    const figure = figureOf(moment, fighter);
    const { head } = figure.outline;
    const waves = Array.from({ length: rings }, (_, ring) =>
      during(ring * RING_SHARE, 1, shockwave(head, colour, 110 + 30 * rings)),
    );
    sound(moment, 'growl', fighter);
    figure.react('brace');
    rig.shake(0.4);
    effects.play(SHOUT_MS, together(...waves, spray(head, colour, { count: 12, reach: 80, width: 5, weight: 0 })));
    return pacer.play(SHOUT_MS);
  };

export const SHOWS: Shows = {
  'war-cry': shout(2, PALETTE.hazard),
  'rousing-speech': shout(4, PALETTE.bone),
  async unjamming({ fighter }, moment) {
    const figure = figureOf(moment, fighter);
    sound(moment, 'jam', fighter);
    await figure.tend(figure.spot, 260);
    sound(moment, 'casing', fighter);
    moment.scenery.effects.impact('clash', figure.chest);
  },
  'daemon-harness'({ fighter }, moment) {
    const figure = figureOf(moment, fighter);
    sound(moment, 'ignite', fighter);
    moment.scenery.effects.impact('rage', figure.chest);
    figure.react('writhe');
    return moment.scenery.pacer.play(SHOUT_MS);
  },
};
