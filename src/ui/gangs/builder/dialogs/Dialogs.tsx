import type { FighterFile } from '../../../../content/gang';
import { counted } from '../../../../content/words';
import { Overlay } from '../../../common/Overlay';
import { withPasted } from '../../model/recruits';
import { gangPasting, PasteDialog } from '../../paste/PasteDialog';
import { ForumSheets } from '../../sharing/ForumSheets';
import { ShareDialog } from '../../sharing/ShareDialog';
import { setter, useGang } from '../context';
import { HiringHall } from '../hiring/HiringHall';
import { Ledger } from '../Ledger';
import { BooksDialog } from './BooksDialog';
import { PersonalityDialog } from './PersonalityDialog';

export function Dialogs() {
  const { editor, view, gang } = useGang();
  const fighter = editor.fighter.value;
  const close = setter(view.dialog, undefined);
  function add(pasted: FighterFile[]) {
    const news = `Added ${counted(pasted.length, 'fighter')}. “Counts as” holds a fighter to a profile’s rules and price.`;
    if (editor.change({ fighters: withPasted(gang, pasted, editor.id) }, { place: gang.fighters.length, news }))
      close();
  }
  switch (view.dialog.value) {
    case 'hire':
      return (
        <Overlay class="hiring" title="Hire a fighter" onClose={close}>
          <HiringHall />
        </Overlay>
      );
    case 'paste':
      return <PasteDialog pasting={gangPasting} seed={editor.id} gang={gang} onAdd={add} onClose={close} />;
    case 'personality':
      return <PersonalityDialog onClose={close} />;
    case 'books':
      return <BooksDialog onClose={close} />;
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
