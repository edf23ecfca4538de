import { LocalHost } from '../../match/LocalHost';
import { VeiledHost } from '../../match/VeiledHost';
import { viewerOf } from '../../replay/seats';
import { campaignOf } from '../../storage/battleShelves';
import { returnToDesk } from '../fairness/DeskDoor';
import { Coach } from './coach/Coach';
import { ComputerAdviser } from './coach/ComputerAdviser';
import { giveOpeningHint } from './coach/openingHint';
import { Usher } from './curtain/Usher';
import { Desk } from './desk/Desk';
import { keepDrafts } from './desk/keepDrafts';
import { Helm } from './Helm';
import { onEnd } from './openBoard';
import { openBridge } from './openBridge';
import { Session } from './Session';
import { openTutor } from './tutor/Tutor';

/** Opens a saved battle, with a tutor if it is the guided one, or else with a coach and the GM's desk. */
export async function openBattle(id: string, parent: HTMLElement, ended: AbortSignal, fail: (error: Error) => void) {
  // The board's code is fetched while the battle is read.
  const [local] = await Promise.all([LocalHost.open(id), import('../../scenes/openStage')]);
  ended.throwIfAborted();
  onEnd(ended, local.takeCharge(fail));
  const record = await local.wholeRecord();
  const veiled = new VeiledHost(local, viewerOf(record));
  const { setup, ...news } = await veiled.join();
  const tutor = openTutor(local, setup);
  const session = new Session(tutor?.host ?? veiled, setup, news);
  const helm = new Helm(session);
  const usher = tutor ? undefined : new Usher(session, veiled);
  // A solo campaign's battle has no postbag, and gets no second tries.
  const hasGm = !campaignOf(id) || record.postbag;
  const desk = usher && hasGm ? new Desk(session, local, helm, usher, record.postbag) : undefined;
  if (desk) onEnd(ended, keepDrafts(id, desk));
  returnToDesk(id, desk);
  const coach = tutor ? undefined : new Coach(session, helm, new ComputerAdviser());
  session.deputy = desk?.clerk;
  const bridge = await openBridge({ session, helm, tutor, coach, desk, usher, chair: veiled }, parent, ended);
  giveOpeningHint(id, coach);
  return bridge;
}
