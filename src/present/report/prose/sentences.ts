// Joins clauses into sentences.
import type { FighterId } from '../../../battle/world';
import { listed } from '../../../content/words';
import type { Clause } from './telling';

const MOST_CLAUSES = 4;

/** The text follows the subjects' names, and has no full stop. */
export interface Sentence {
  subjects: FighterId[];
  text: string;
}

/** Runs of clauses that share a subject. */
function runsOf(clauses: readonly Clause[]) {
  const runs: Clause[][] = [];
  for (const clause of clauses) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last?.open && last.subject === clause.subject && run.length < MOST_CLAUSES) run.push(clause);
    else runs.push([clause]);
  }
  return runs;
}

export function sentencesOf(clauses: readonly Clause[]) {
  const sentences: Sentence[] = [];
  for (const run of runsOf(clauses)) {
    const [{ subject, sequel }] = run;
    const text = listed(run.map((clause) => clause.text)) + (run.at(-1)?.coda ?? '');
    const last = sentences.at(-1);
    if (subject === undefined) sentences.push({ subjects: [], text });
    else if (/^is \w+$/.test(text) && last?.text.replace(/^are /, 'is ') === text && !last.subjects.includes(subject))
      Object.assign(last, { subjects: [...last.subjects, subject], text: text.replace('is', 'are') });
    else sentences.push({ subjects: [subject], text: sequel && last ? `then ${text}` : text });
  }
  return sentences;
}
