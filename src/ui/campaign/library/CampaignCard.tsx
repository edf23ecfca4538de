import quill from 'icon:quill-ink';
import disk from 'icon:save-arrow';
import { useErrorBoundary, useState } from 'preact/hooks';
import type { Game } from '../../../campaign/step';
import { nameSchema, parse } from '../../../content/parse';
import { campaignRules } from '../../../ruleset/campaignRules';
import { amendSlot, type Slot } from '../../../storage/campaignShelves';
import { glanceAt, loadCampaign, purgeCampaign } from '../../../storage/campaigns';
import { Tool } from '../../common/controls/Tool';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Glyph, Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { savedAtText } from '../../common/savedAt';
import { DeleteTool, useEntry } from '../../saved/entry';
import { RenameForm } from '../../saved/RenameForm';
import { campaignAddress } from '../context';
import { dateText } from '../parts/dates';
import { ExportForm } from '../saves/ExportForm';
import { ownGangIn } from '../saves/ownGang';
import { forgetSeat, unsavedIn } from '../saves/seat';
import { exportCampaign, LONGEST_NAME } from '../saves/transfers';
import { Muster, Standing } from './GangAtAGlance';

async function glance(slot: Slot): Promise<Game> {
  const campaign = unsavedIn(slot.id) ?? (await glanceAt(slot));
  return { campaign, rules: await campaignRules(campaign.books, campaign.packs) };
}

export function CampaignCard({ slot, fresh, refresh }: { slot: Slot; fresh: boolean; refresh(): Promise<void> }) {
  const { id, name, deletedAt } = slot;
  const { value, error: unread } = useLoaded(() => glance(slot), [id, slot.savedAt]);
  // One damaged campaign must not take the others' cards with it.
  const [undrawn] = useErrorBoundary();
  const [game, fault] = [undrawn ? undefined : value, unread ?? undrawn];
  const [exporting, setExporting] = useState(false);
  const { item, renaming, startRenaming, stopRenaming, attempt } = useEntry(name, refresh);

  async function rename(typed: string) {
    const newName = parse(nameSchema, typed || name);
    if (unsavedIn(id)) throw new Error('It has steps that are not saved yet.');
    await amendSlot(id, ({ revision }) => ({ name: newName, revision: revision + 1 }));
    stopRenaming();
  }
  const toggleDeleted = () => amendSlot(id, () => ({ deletedAt: deletedAt ? undefined : Date.now() }));
  const purge = () => purgeCampaign(id).then(() => forgetSeat(id));
  const save = async (withReplays: boolean) =>
    exportCampaign(id, unsavedIn(id) ?? (await loadCampaign(id)).campaign, withReplays);

  return (
    <li
      ref={item}
      class={`panel campaign-card ${deletedAt ? 'deleted' : fresh ? 'fresh' : ''}`}
      style={{ '--livery': game && ownGangIn(game.campaign).livery.base }}
      aria-label={name}
    >
      <div class="scene">
        {game && <Muster game={game} />}
        <p class="display">
          <span>{game ? dateText(game.campaign) : `Week ${slot.week}`}</span>
          {game && <span data-mode={game.campaign.mode}>{game.campaign.mode === 'gm' ? 'GM' : 'Solo'}</span>}
        </p>
      </div>
      <div class="about">
        {renaming && !deletedAt ? (
          <RenameForm
            name={name}
            otherwise={name}
            longest={LONGEST_NAME}
            onSave={(typed) => attempt('renamed', () => rename(typed))}
            onCancel={stopRenaming}
          />
        ) : (
          <h2>{name}</h2>
        )}
        {game && <Standing game={game} />}
        {fault && <p class="bad">{fault.message}</p>}
        <p class={deletedAt || unsavedIn(id) ? 'bad' : 'saved-at'} role="status">
          {deletedAt
            ? 'Deleted. It can be brought back for a week.'
            : `${unsavedIn(id) ? 'Not saved since' : 'Saved'} ${savedAtText(slot.savedAt)}`}
        </p>
      </div>
      <div class="uses">
        {deletedAt ? (
          <button type="button" class="button" onClick={() => attempt('deleted', purge)}>
            Delete for good
          </button>
        ) : (
          <>
            <a class="button primary" href={campaignAddress(id)} aria-label={`Open ${name}`}>
              <Icon name="play" /> Open
            </a>
            <Tool label={`Rename ${name}`} onClick={startRenaming}>
              <Glyph body={quill} />
            </Tool>
            <Tool label={`Export ${name}`} onClick={() => setExporting(true)}>
              <Glyph body={disk} />
            </Tool>
          </>
        )}
        <DeleteTool
          name={name}
          deleted={Boolean(deletedAt)}
          onClick={() => attempt(deletedAt ? 'restored' : 'deleted', toggleDeleted)}
        />
      </div>
      {exporting && (
        <Overlay class="saves" title={`Export ${name}`} onClose={() => setExporting(false)}>
          <section>
            <p class="note">
              The file holds the campaign as it stands, rivals’ secrets included, and opens in any browser.
            </p>
            <ExportForm onExport={save} />
          </section>
        </Overlay>
      )}
    </li>
  );
}
