import { LocalHost } from '../../match/LocalHost';
import { returnToDesk } from '../fairness/DeskDoor';
import { Coach } from './coach/Coach';
import { ComputerAdviser } from './coach/ComputerAdviser';
import { giveOpeningHint } from './coach/openingHint';
import { Desk } from './desk/Desk';
import { keepDrafts } from './desk/keepDrafts';
import { Helm } from './Helm';
import { onEnd } from './openBoard';
import { openBridge } from './openBridge';
import { Session } from './Session';
import { openTutor } from './tutor/Tutor';

/** Opens a saved battle, with a tutor if it is the guided one, or else with a coach and the GM's desk. */
export async function openBattle(id: string, parent: HTMLElement, ended: AbortSignal) {
  // The board's code is fetched while the battle is read.
  const [local] = await Promise.all([LocalHost.open(id), import('../../scenes/openStage')]);
  const { setup, ...news } = await local.join();
  const tutor = openTutor(local, setup);
  const session = new Session(tutor?.host ?? local, setup, news);
  const helm = new Helm(session);
  const desk = tutor ? undefined : new Desk(session, local, helm, (await local.wholeRecord()).postbag);
  if (desk) onEnd(ended, keepDrafts(id, desk));
  returnToDesk(id, desk);
  const coach = tutor ? undefined : new Coach(session, helm, new ComputerAdviser());
  session.deputy = desk?.clerk;
  const bridge = await openBridge({ session, helm, tutor, coach, desk, chair: local }, parent, ended);
  giveOpeningHint(id, coach);
  return bridge;
}
