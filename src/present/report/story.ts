// A round's beats as paragraphs: one for each activation, and one for what happens between activations.
import { nameOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import type { Note } from '../../replay/record';
import { listed } from '../wording';
import { asideBlocks, noteBlocks } from './asides';
import type { Beat } from './beats';
import { type Block, bold, italic, paragraph, type Span } from './post';
import { sentencesOf } from './prose/sentences';
import { tell } from './prose/tell';
import { type Clause, newVoice } from './prose/telling';

/** Splits beats where an activation starts or ends. */
function scenesOf(beats: readonly Beat[]) {
  const scenes: Beat[][] = [[]];
  for (const beat of beats) {
    const { type } = beat.opening;
    if (type === 'activated' || type === 'roundEnded' || type === 'roundBegan') scenes.push([]);
    scenes[scenes.length - 1].push(beat);
    if (type === 'activationEnded') scenes.push([]);
  }
  return scenes.filter((scene) => scene.length);
}

/** `world` is that after the beats, and so has every fighter that they name. `colours` are by side. */
export function storyOf(beats: readonly Beat[], notes: readonly Note[], world: World, colours: readonly string[]) {
  const voice = newVoice(world.round);
  const waiting = notes.toSorted((a, b) => a.moment - b.moment);
  const blocks: Block[] = [];
  const pinUpTo = (moment: number) => {
    while (waiting.length && waiting[0].moment <= moment) blocks.push(...noteBlocks(waiting.shift() as Note, world));
  };

  for (const scene of scenesOf(beats)) {
    const { opening } = scene[0];
    const actor: FighterId | undefined = opening.type === 'activated' ? opening.fighter : undefined;
    let [clauses, typed]: [Clause[], boolean] = [[], false];
    const endParagraph = () => {
      let lead = actor;
      const spans = sentencesOf(clauses).flatMap(({ subjects, text }): Span[] => {
        const names = listed(subjects.map((id) => nameOf(world, id)));
        if (lead === undefined || subjects.join() !== String(lead)) return [' ', `${names} ${text}.`.trimStart()];
        const colour = colours[world.side[lead]];
        lead = undefined;
        return [' ', bold(names, colour), ` ${text}.`];
      });
      const opener = opening.type === 'roundEnded' ? [bold('End of the round.'), ...spans] : spans.slice(1);
      if (spans.length) blocks.push(paragraph(...opener, ...(typed ? [' ', italic('(Dice typed by the GM.)')] : [])));
      [clauses, typed] = [[], false];
    };
    for (const [place, beat] of scene.entries()) {
      const aside = asideBlocks(beat);
      if (aside) endParagraph();
      if (!clauses.length) pinUpTo(beat.moment);
      if (aside) blocks.push(...aside);
      typed ||= beat.rolls.some(({ roll }) => roll.source === 'typed');
      if (beat.opening.type !== 'ruled')
        clauses.push(...tell(beat, { voice, earlier: scene.slice(0, place), later: scene.slice(place + 1) }));
    }
    endParagraph();
  }
  pinUpTo(Number.POSITIVE_INFINITY);
  return blocks;
}
