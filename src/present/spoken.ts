// The log and the preview as whole sentences, for screen readers.

import { nameOf } from '../battle/queries/fighters';
import type { Question } from '../battle/questions';
import type { World } from '../battle/world';
import { cellName } from '../board/cellNames';
import { listed } from '../content/words';
import type { Guidance } from './guide/guidance';
import type { LogLine } from './log/logLine';
import { phrased } from './log/logLine';
import { percent } from './wording';

const sentences = (...parts: (string | false | undefined)[]) =>
  parts.flatMap((part) => (part ? [part.endsWith('.') ? part : `${part}.`] : [])).join(' ');

export function spokenLine(world: World, { words, dice = [], outcome, override }: LogLine) {
  const rolled = dice.length > 0 && `Rolls ${listed(dice.map(({ face }) => String(face)))}`;
  return sentences(override && 'GM override', phrased(world, words), rolled, outcome?.text);
}

export function spokenGuidance(world: World, question: Question | null, { panel, overlay: { actor } }: Guidance) {
  if (question?.kind === 'dice') return sentences(`Type the dice for ${nameOf(world, question.fighter)}`);
  if (question)
    return sentences(
      `${nameOf(world, question.charger)} charges ${nameOf(world, question.fighter)}`,
      'Press 1 to hold fire, or 2 to fire',
    );
  if (actor === undefined) return '';
  if (!panel)
    return sentences(`${nameOf(world, actor)} has the move, at ${cellName(world.terrain, world.position[actor])}`);
  const notes = ((panel.kind === 'attack' ? panel.proposal.offer : panel)?.notes ?? []).map(({ text }) => text);
  if (panel.kind === 'deed')
    return sentences(
      panel.title,
      panel.place,
      panel.summary,
      panel.chance && `${percent(panel.chance.value)} ${panel.chance.name}`,
      ...notes,
    );
  if (panel.kind === 'area')
    return sentences(
      `${panel.title}: ${panel.place}`,
      panel.refusal,
      ...notes,
      ...panel.casualties.map(
        ({ fighter, friend, hurt, effect = 'hurt' }) =>
          `${percent(hurt)} to ${effect} ${nameOf(world, fighter)}${friend ? ', a friend' : ''}`,
      ),
    );
  const warnings = [...panel.hazards.map(({ watcher }) => `${nameOf(world, watcher)} is watching this path`), ...notes];
  if (panel.kind === 'cell') {
    const { name, ground, headline, refusal, danger } = panel;
    return sentences(
      `${name}, ${ground}`,
      headline,
      refusal,
      ...warnings,
      danger && `${percent(danger.takeDown)} to be taken down there`,
    );
  }
  const { label, offer, refusal } = panel.proposal;
  return sentences(
    `${nameOf(world, panel.target)}, ${panel.situation}`,
    label,
    offer ? `${percent(offer.hurt)} to ${offer.sheet?.effect ?? 'hurt'}` : refusal,
    ...warnings,
    offer?.casualties?.some(({ friend }) => friend) && 'Your own side is at risk',
  );
}
