// The gang builder, at work on one player's fighters.
import { useContext, useEffect, useMemo } from 'preact/hooks';
import type { Newcomer, Share } from '../../../campaign/gangs/shares';
import type { Livery } from '../../../content/look';
import { fighterFaults } from '../../../gang/legality';
import { randomToken } from '../../../match/randomToken';
import { loadedBooks } from '../../../ruleset/books/library';
import { wholeMarket } from '../../../ruleset/books/market';
import { Tool } from '../../common/controls/Tool';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { Toast } from '../../common/Toast';
import { newView, Workshop } from '../../gangs/builder/context';
import { Dialogs } from '../../gangs/builder/dialogs/Dialogs';
import { HiringHall } from '../../gangs/builder/hiring/HiringHall';
import { Workroom } from '../../gangs/builder/Workroom';
import { Editor } from '../../gangs/model/Editor';
import { ShareBooks } from './books';
import { ShareBudget, ShareFaults } from './ShareBudget';
import { audit, gangFileOf, isVeteran, mostIn, newcomerOf } from './shares';

interface ShareWorkshopProps {
  share: Share;
  livery: Livery;
  pooled?: boolean;
  /** The fighter that it opens on. Past the last, it opens on hiring. */
  place: number;
  onChange(fighters: Newcomer[]): void;
  onPaste(): void;
  onClose(): void;
}

export function ShareWorkshop({ share, livery, pooled, place, onChange, onPaste, onClose }: ShareWorkshopProps) {
  const books = useContext(ShareBooks).filter((id) => loadedBooks().includes(id));
  const workshop = useMemo(() => {
    const file = { ...gangFileOf(share.fighters, livery), books, allowAnyway: isVeteran(share) };
    const editor = new Editor({ id: randomToken(), revision: 0, savedAt: 0, file }, ({ fighters }) =>
      onChange(fighters.map(newcomerOf)),
    );
    const view = newView(mostIn(share));
    view.commonOnly.value = !isVeteran(share);
    if (place < file.fighters.length) editor.place.value = place;
    // A campaign reads more of a sheet than the builder does.
    view.dialog.subscribe((dialog) => dialog === 'paste' && onPaste());
    return { editor, view };
  }, []);
  const { editor, view } = workshop;
  // The dialog that opens last is on top.
  useEffect(() => {
    if (place && place >= share.fighters.length) view.dialog.value = 'hire';
  }, []);
  const fighter = editor.fighter.value;
  const shown = fighter ? fighterFaults(wholeMarket(), fighter).map(({ reason }) => `${fighter.name}: ${reason}`) : [];
  return (
    <Workshop.Provider value={workshop}>
      <Overlay
        class="share-workshop"
        title={fighter ? 'Arm, train and dress them' : 'Hire a fighter'}
        onClose={onClose}
      >
        <div class="workshop-bar">
          {isVeteran(share) ? (
            <p class="note">Veterans have no budget. Their stats are as they stand, injuries and all.</p>
          ) : (
            <ShareBudget share={share} pooled={pooled} kitOf={editor.place.value} />
          )}
          <Tool label="Undo" disabled={!editor.history.canUndo.value} onClick={() => editor.undo()}>
            <Icon name="turnLeft" />
          </Tool>
          <button type="button" class="button primary" onClick={onClose}>
            Done
          </button>
          <ShareFaults faults={audit(share, pooled).faults.filter((fault) => !shown.includes(fault))} />
        </div>
        {fighter ? <Workroom /> : <HiringHall />}
        {view.dialog.value !== 'paste' && <Dialogs />}
        <Toast />
      </Overlay>
    </Workshop.Provider>
  );
}
