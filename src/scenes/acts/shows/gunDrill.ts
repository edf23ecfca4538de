// Dark Millennium's reloading, clearing and recharging, and its two kinds of rescue.
import type { SoundName } from '../../../audio/Effects';
import type { ImpactKind } from '../../effects/impacts';
import { tend } from '../kit';
import { figureOf, impactOn, sound } from '../moment';
import type { Shows } from '../showRule';

const TEND_MS = 380;
const BEAT_MS = 260;
const BEATS = 2;

const tending =
  (begins: SoundName, ends: SoundName, impact?: ImpactKind): Shows[string] =>
  async ({ fighter }, moment, spot) => {
    const figure = figureOf(moment, fighter);
    sound(moment, begins, fighter);
    await figure.tend(spot, TEND_MS);
    sound(moment, ends, fighter);
    if (impact) moment.scenery.effects.impact(impact, figure.chest);
  };

const reload = tending('casing', 'watch');

export const SHOWS: Shows = {
  'counted-rounds'(event, moment, spot) {
    if (event.type === 'abilityUsed') return reload(event, moment, spot);
    sound(moment, 'jam', event.fighter);
    return moment.scenery.pacer.play(BEAT_MS);
  },
  'clearing-jams': tending('jam', 'casing', 'clash'),
  'plasma-recharge'({ fighter }, moment) {
    sound(moment, 'watch', fighter);
    moment.scenery.effects.impact('resolve', figureOf(moment, fighter).chest);
    return moment.scenery.pacer.play(BEAT_MS);
  },
  async 'clinging-fire'({ fighter, target = fighter }, moment, spot) {
    for (let beat = 0; beat < BEATS; beat++) {
      await figureOf(moment, fighter).strike(spot, 'heave');
      sound(moment, 'smoke', target);
      impactOn(moment, target, 'douse');
    }
  },
  async 'standard-toxin'({ fighter, target = fighter }, moment) {
    await tend(moment, fighter, target);
    sound(moment, 'needle', target);
  },
};
