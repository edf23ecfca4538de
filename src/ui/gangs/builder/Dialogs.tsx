import { Overlay } from '../parts/Overlay';
import { ForumSheets } from '../sharing/ForumSheets';
import { ShareDialog } from '../sharing/ShareDialog';
import { setter, useGang } from './context';
import { HiringHall } from './HiringHall';
import { Ledger } from './Ledger';

export function Dialogs() {
  const { editor, view, gang } = useGang();
  const fighter = editor.fighter.value;
  const close = setter(view.dialog, undefined);
  switch (view.dialog.value) {
    case 'hire':
      return (
        <Overlay class="hiring" title="Hire a fighter" onClose={close}>
          <HiringHall />
        </Overlay>
      );
    case 'ledger':
      return <Ledger onClose={close} />;
    case 'share':
      return <ShareDialog id={editor.id} gang={gang} onClose={close} />;
    case 'sheet':
      return (
        fighter && (
          <Overlay class="share" title={`${fighter.name}'s sheet`} onClose={close}>
            <ForumSheets gang={gang} fighters={[fighter]} rows={16} />
          </Overlay>
        )
      );
    default:
      return null;
  }
}
