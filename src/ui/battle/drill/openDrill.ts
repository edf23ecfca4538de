import { findNamed } from '../../../content/names';
import { builtInDrills } from '../../../drills/catalogue';
import { DrillHost, type Progress } from '../../../match/DrillHost';
import { draftOf, keepDraft } from '../../../storage/drafts';
import { Coach } from '../coach/Coach';
import { Helm } from '../Helm';
import { openBridge } from '../openBridge';
import { Session } from '../Session';
import { Trainer } from './Trainer';

export async function openDrill(id: string, parent: HTMLElement, ended: AbortSignal) {
  const course = builtInDrills();
  const entry = findNamed(course, 'drill', id);
  const name = `drill ${entry.id}`;
  const host = new DrillHost(entry.value, draftOf(name) as Progress | undefined, (progress) =>
    keepDraft(name, progress),
  );
  const { setup, ...news } = await host.join();
  const session = new Session(host, setup, news);
  const helm = new Helm(session);
  // The computer plays to win the battle, and knows nothing of the drill's goal.
  const coach = new Coach(session, helm, {
    summary: 'A nudge towards the solution.',
    advise: async () => ({ sentence: entry.value.hint, acts: [] }),
  });
  const trainer = new Trainer(entry, course, host, session, helm);
  return openBridge({ session, helm, coach, trainer, chair: host }, parent, ended);
}
