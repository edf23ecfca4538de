import { project } from '../../art/projection';
import type { SoundName } from '../../audio/sounds';
import type { EventOf } from '../../battle/events';
import type { FighterId } from '../../battle/world';
import { NOWHERE } from '../../board/terrain';
import { isLost } from '../../rules/body';
import type { ImpactKind } from '../effects/impacts';
import { isWound } from '../effects/wounds';
import { isInHerd } from './herd';
import { figureOf, impactOn, type Moment, sound, threatTo } from './moment';
import { voiceOf } from './voices';

const WINCE = { ms: 140, px: 9 };
const MARK_MS = 240;

export type Cues = Partial<Record<string, [ImpactKind, SoundName?]>>;

const BOOKS = Object.values(import.meta.glob<{ GAINED?: Cues; SHED?: Cues }>('./cues/*.ts', { eager: true }));

const GAINED: Cues = {
  ...Object.assign({}, ...BOOKS.map((book) => book.GAINED)),
  burning: ['ignite', 'ignite'],
  webbed: ['strands', 'web'],
  paralysed: ['toxin', 'needle'],
  blinded: ['glare', 'panic'],
  dazzled: ['glare'],
  frenzy: ['rage', 'panic'],
  tangled: ['strands', 'web'],
  choking: ['toxin', 'cough'],
  stunned: ['toxin'],
  scared: ['toxin', 'panic'],
  hallucinating: ['toxin', 'panic'],
  bloodfire: ['toxin', 'needle'],
  'zombie-bitten': ['toxin'],
  'plague-sick': ['toxin', 'cough'],
  'plague-turned': ['toxin', 'growl'],
};
const SHED: Cues = {
  ...Object.assign({}, ...BOOKS.map((book) => book.SHED)),
  burning: ['douse', 'smoke'],
  webbed: ['strands', 'snap'],
  blinded: ['resolve'],
  enveloped: ['whiff', 'wings'],
};

/** Says whether there was anything to see. */
function showMarks(fighter: FighterId, moment: Moment) {
  const [had, has] = [moment.before, moment.after].map(({ body }) => body[fighter].marks);
  const cues = [
    ...has.map((mark) => !had.includes(mark) && GAINED[mark]),
    ...had.map((mark) => !has.includes(mark) && SHED[mark]),
  ].filter((cue) => typeof cue === 'object');
  for (const [impact, noise] of cues) {
    impactOn(moment, fighter, impact);
    if (noise) sound(moment, noise, fighter);
  }
  return cues.length > 0;
}

export async function showHarm({ fighter, body }: EventOf<'bodyChanged'>, moment: Moment) {
  const { effects, troupe, pacer, rig, attack } = moment.scenery;
  const { state } = body;
  const was = moment.before.body[fighter].state;
  const figure = figureOf(moment, fighter);
  troupe.refit(moment.after, fighter);
  effects.lingering.follow(moment.after);
  if (state === 'fled' || moment.before.position[fighter] === NOWHERE) return;
  if (figure.digging) {
    sound(moment, 'burrow', fighter);
    effects.impact('dust', project(figure.spot));
    await figure.digging;
  }
  if (isLost(moment.before.body[fighter]) && state === 'standing') return troupe.restyle(moment.after, fighter);
  const marked = showMarks(fighter, moment);
  if (state === 'standing' && was === 'down') {
    await figure.rise();
    return troupe.restyle(moment.after, fighter);
  }
  if (!isWound(moment.before.body[fighter], body) || (attack?.type === 'treated' && state === was)) {
    if (!marked) return;
    figure.react(body.marks.length > moment.before.body[fighter].marks.length ? 'writhe' : 'brace');
    return pacer.play(MARK_MS);
  }
  const { hurt, falls } = voiceOf(figure);
  sound(moment, hurt ?? 'wound', fighter);
  impactOn(moment, fighter, figure.drives ? 'shards' : 'wound');
  if (state === 'standing' || state === was) {
    figure.flinch(threatTo(moment, fighter), WINCE.px);
    return pacer.play(WINCE.ms);
  }
  const fall = figure.collapse(state).then(() => {
    sound(moment, falls ?? state, fighter);
    if (figure.drives) impactOn(moment, fighter, 'ignite');
    if (was !== 'standing') return;
    effects.impact('scuff', project(figure.spot));
    rig.shake(state === 'out' ? 0.8 : 0.5);
  });
  // Whatever mows a herd down goes on to the next while this one falls.
  if (attack?.type !== 'caught' || !isInHerd(moment.before, fighter)) await fall;
}
