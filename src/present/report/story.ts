// A round's beats as paragraphs: one for each activation, and one for what happens between activations.
import type { BattleEvent } from '../../battle/events';
import { nameOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { listed } from '../../content/words';
import type { Note } from '../../replay/record';
import { CAUSES, isRollFor } from '../log/causes';
import { asideBlocks, noteBlocks } from './asides';
import type { Beat } from './beats';
import { type Block, bold, italic, type Span } from './post';
import { sentencesOf } from './prose/sentences';
import { tell } from './prose/tell';
import { type Clause, newVoice } from './prose/telling';

const isSequel = ([first]: readonly Beat[]) => isRollFor(first.opening, CAUSES.plague);

/** What an activation can bring about once it has ended. */
const UPSHOTS: readonly BattleEvent['type'][] = [
  'propMoved',
  'alighted',
  'breached',
  'spotted',
  'alarmRaised',
  'caught',
];
const isUpshot = ({ opening }: Beat) =>
  UPSHOTS.includes(opening.type) || (opening.type === 'rolled' && opening.purpose === 'wreckage');

/** Splits beats where an activation starts or ends. */
function scenesOf(beats: readonly Beat[]) {
  const scenes: Beat[][] = [];
  let ended = true;
  for (const beat of beats) {
    const { type } = beat.opening;
    const scene = scenes.at(-1);
    const opens = type === 'activated' || type === 'roundEnded' || type === 'roundBegan' || (ended && !isUpshot(beat));
    if (!scene || opens || (isSequel([beat]) && !isSequel(scene))) {
      scenes.push([beat]);
      ended = false;
    } else scene.push(beat);
    ended ||= type === 'activationEnded';
  }
  return scenes;
}

/** `world` is that after the beats, and so has every fighter that they name. `colours` are by side. */
export function storyOf(beats: readonly Beat[], notes: readonly Note[], world: World, colours: readonly string[]) {
  const voice = newVoice(world.round);
  const waiting = notes.toSorted((a, b) => a.moment - b.moment);
  const blocks: Block[] = [];
  /** Wild creatures that only move share a paragraph. */
  let roaming: Extract<Block, { kind: 'paragraph' }> | undefined;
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
      const title = opening.type === 'roundEnded' ? 'End of the round.' : isSequel(scene) && 'Afterwards.';
      const line = [
        ...(title ? [bold(title), ...spans] : spans.slice(1)),
        ...(typed ? [' ', italic('(Dice typed by the GM.)')] : []),
      ];
      const roams =
        actor !== undefined && world.sides[world.side[actor]].wild && scene.every(({ rolls }) => !rolls.length);
      if (spans.length) {
        const joined =
          roams && roaming && blocks.at(-1) === roaming ? [...(blocks.pop() as typeof roaming).line, ' '] : [];
        const block = { kind: 'paragraph', line: [...joined, ...line] } as const;
        blocks.push(block);
        roaming = roams ? block : undefined;
      }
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
