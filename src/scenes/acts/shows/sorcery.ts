import { beside, raised } from '../../../art/geometry';
import { type Point, project, TILE_WIDTH } from '../../../art/projection';
import type { SoundName } from '../../../audio/sounds';
import { fightersWhere, isStanding } from '../../../battle/queries/fighters';
import { type Effect, together } from '../../effects/effect';
import { burst, shockwave } from '../../effects/particles';
import * as perils from '../../effects/sorcery/perils';
import * as powers from '../../effects/sorcery/powers';
import { WITCHLIGHT } from '../../effects/sorcery/signs';
import { above, figureOf, frame, type Moment, sound } from '../moment';
import type { Shows } from '../showRule';

type Show = Shows[string];

const MS = { gather: 1300, power: 1100, peril: 1000, rift: 2200, gift: 600 };
const DECAY_PX = 6 * TILE_WIDTH * Math.SQRT1_2;

/** The action goes on once the effect has landed. */
function play({ scenery }: Moment, duration: number, effect: Effect, share = 0.7) {
  scenery.effects.play(duration, effect);
  return scenery.pacer.play(duration * share);
}

const gather: Show = ({ fighter }, moment) => {
  const figure = figureOf(moment, fighter);
  sound(moment, 'field', fighter);
  figure.gather();
  return play(moment, MS.gather, powers.gathering(project(figure.spot), above(figure.spot, 112)), 0.4);
};

/** A power is gathered as it is called on, and seen again only if it works. */
const power =
  (works: Show): Show =>
  (event, ...rest) =>
    (event.type === 'abilityUsed' ? gather : works)(event, ...rest);

const hex = (effectOf: (from: Point, to: Point) => Effect, loosed: SoundName, landed: SoundName, force: number) =>
  power(async ({ fighter, target = fighter }, moment) => {
    const [psyker, victim] = [figureOf(moment, fighter), figureOf(moment, target)];
    const { scenery, before } = moment;
    await frame(moment, fighter, target);
    await psyker.unleash(victim.spot);
    sound(moment, loosed, fighter);
    const hands = beside(psyker.chest, psyker.outline.facing * 36, -8);
    await play(moment, MS.power, effectOf(hands, victim.chest), powers.LANDS);
    sound(moment, landed, target);
    scenery.rig.shake(force);
    victim.react('writhe');
    // The hits that follow have been seen to strike, and came from the psyker.
    scenery.burstAt = before.position[fighter];
    await scenery.pacer.play(MS.power * 0.35);
  });

const peril =
  (effectOf: (head: Point) => Effect, noise: SoundName): Show =>
  async ({ fighter }, moment) => {
    const figure = figureOf(moment, fighter);
    await frame(moment, fighter);
    sound(moment, noise, fighter);
    figure.react('writhe');
    moment.scenery.rig.shake(0.6);
    await play(moment, MS.peril, effectOf(figure.outline.head));
  };

export const SHOWS: Shows = {
  'doom-bolt': hex(powers.doomBolt, 'plasma', 'explosion', 0.9),
  'blade-wind': hex(powers.bladeWind, 'swing', 'chain', 0.4),
  'beam-of-slaanesh': hex(powers.rainbowBeam, 'melta', 'objective', 0),
  'pink-fire': hex(powers.pinkFire, 'flame', 'ignite', 0.4),
  'battle-lust': power(({ fighter }, moment, spot) => {
    const { before } = moment;
    const followers = fightersWhere(
      before,
      (id) => id !== fighter && before.side[id] === before.side[fighter] && isStanding(before, id),
    ).map((id) => figureOf(moment, id));
    sound(moment, 'growl', fighter);
    for (const follower of followers) follower.react('brace');
    const chests = followers.map(({ chest }) => chest);
    return play(moment, MS.power, powers.battleLust(project(spot), above(spot), chests));
  }),
  'aura-of-decay': power(({ fighter }, moment, spot) => {
    sound(moment, 'smoke', fighter);
    sound(moment, 'wings', fighter);
    return play(moment, MS.gather, powers.decay(project(spot), DECAY_PX));
  }),
  async 'psychic-duel'({ fighter, target = fighter }, moment) {
    const [rival, caster] = [figureOf(moment, fighter), figureOf(moment, target)];
    await frame(moment, fighter, target);
    await rival.unleash(caster.spot);
    sound(moment, 'shock', fighter);
    await play(moment, MS.peril, powers.dispelling(rival.chest, caster.outline.top), 0.35);
    caster.flinch(rival.spot, 10);
    await moment.scenery.pacer.play(MS.peril * 0.35);
  },

  async 'warp-rift'({ fighter }, moment, spot) {
    const figure = figureOf(moment, fighter);
    await frame(moment, fighter);
    sound(moment, 'quake', fighter);
    sound(moment, 'growl', fighter);
    moment.scenery.rig.shake(1);
    figure.react('writhe');
    await play(moment, MS.rift, perils.rift(beside(project(spot), figure.outline.facing * 84), figure.chest), 0.5);
  },
  'lost-to-the-warp'({ fighter }, moment, spot) {
    const { chest } = figureOf(moment, fighter);
    sound(moment, 'screech', fighter);
    moment.scenery.troupe.restyle(moment.after, fighter);
    return play(moment, MS.peril, perils.swallowing(chest, above(spot, 90)));
  },
  'daemon-possessed': peril(perils.possession, 'growl'),
  'warp-bolt': peril(perils.warpBolt, 'shock'),

  'freeze-time'({ fighter }, moment, spot) {
    sound(moment, 'prime', fighter);
    return play(moment, MS.gift, powers.stoppedClock(above(spot)));
  },
  'walk-through-walls'({ fighter }, moment, spot) {
    const { chest } = figureOf(moment, fighter);
    sound(moment, 'field', fighter);
    const ripples = [chest, above(spot)].map((at) => shockwave(at, WITCHLIGHT, 64));
    return play(moment, MS.gift, together(...ripples), 0.4);
  },
  'bang-flash'({ type, fighter, at }, moment, spot) {
    if (type === 'abilityUsed') return figureOf(moment, fighter).unleash(spot);
    const heart = raised(project(spot), 60);
    moment.scenery.burstAt = at;
    sound(moment, 'flash', spot);
    return play(moment, MS.peril, together(burst(heart, '#ffffff', 150, 12), shockwave(heart, WITCHLIGHT, 240)), 0.4);
  },
};
