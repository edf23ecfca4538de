import podium from 'icon:podium';
import { Overlay } from '../../common/Overlay';
import { AfterBattle } from '../../result/AfterBattle';
import { type Feature, useBooth } from '../context';

function TallyDialog({ onClose }: { onClose(): void }) {
  const { session } = useBooth();
  const { events, last } = session.reel.value;
  const seek = (moment: number) => {
    session.seek(moment);
    onClose();
  };
  return (
    <Overlay
      class="replay-dialog replay-tally"
      title={last.result ? 'After the battle' : 'The battle so far'}
      onClose={onClose}
    >
      <AfterBattle setup={session.setup} events={events} onSeek={seek} />
    </Overlay>
  );
}

export const TALLY: Feature = { name: 'Deeds and luck', icon: podium, hotkey: 'T', Dialog: TallyDialog };
