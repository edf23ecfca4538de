// The further characteristics, as advances.

import { toMember } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import type { Member } from '../../../campaign/state/member';
import type { Option } from '../../../campaign/state/waiting';
import { OPENINGS } from '../../../campaign/stockLines';
import { z } from '../../../content/zod';
import { SCORE_NAMES, type Score, scoreOf } from '../characters/scores';

const SCORES = Object.keys(SCORE_NAMES) as Score[];
const MOST = 10;

export const scoresOpenTo = ({ sheet }: Member): Option[] =>
  SCORES.filter((score) => scoreOf(sheet, score) < MOST).map((score) => ({
    label: `+1 ${SCORE_NAMES[score]}`,
    hint: `From ${scoreOf(sheet, score)} to ${scoreOf(sheet, score) + 1}. The most is ${MOST}.`,
    effects: [{ do: 'raiseScore', score }],
  }));

export const SCORE_EFFECTS = {
  raiseScore: toMember({ score: z.enum(SCORES) }, (step, scope, member, { score }) => {
    const { sheet } = member;
    member.sheet = { ...sheet, scores: { ...sheet.scores, [score]: Math.min(MOST, scoreOf(sheet, score) + 1) } };
    tell(step, scope, `${OPENINGS.gain(sheet.name)}+1 ${SCORE_NAMES[score]}.`, { tone: 'good' });
  }),
};
