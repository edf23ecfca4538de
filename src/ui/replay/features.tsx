// What the viewer offers inside the game, beyond what it offers in a saved web page.
import post from 'icon:newspaper';
import share from 'icon:share';
import { whenIs } from '../../present/replay/whenIs';
import { PublishDialog } from '../publish/PublishDialog';
import { type Feature, useBooth } from './context';
import { BRANCH } from './dialogs/BranchDialog';
import { NOTES } from './dialogs/NotesDialog';
import { TALLY } from './dialogs/TallyDialog';
import { VERIFY } from './dialogs/VerifyDialog';
import { ShareDialog } from './share/ShareDialog';

function ShareMoment({ onClose }: { onClose(): void }) {
  const { session } = useBooth();
  const [reel, moment] = [session.reel.value, session.moment.value];
  const name = `This moment, in ${whenIs(reel, moment).round.toLowerCase()}`;
  const here = moment > reel.stops[0] ? { moment: session.source, name } : undefined;
  return <ShareDialog record={session.record.value} viewer={session.audience.value} here={here} onClose={onClose} />;
}

function PublishMoment({ onClose }: { onClose(): void }) {
  const { session, stage } = useBooth();
  return <PublishDialog record={session.record.value} moment={session.source} stage={stage} onClose={onClose} />;
}

export const FEATURES: Feature[] = [
  NOTES,
  TALLY,
  VERIFY,
  { name: 'Publish', icon: post, hotkey: 'P', Dialog: PublishMoment },
  { name: 'Share', icon: share, hotkey: 'E', Dialog: ShareMoment },
  BRANCH,
];
