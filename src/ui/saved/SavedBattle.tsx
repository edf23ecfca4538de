import quill from 'icon:quill-ink';
import disk from 'icon:save-arrow';
import share from 'icon:share';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { contentsOf } from '../../present/replay/contentsOf';
import type { BattleRecord } from '../../replay/record';
import { playersCopy, viewerOf } from '../../replay/seats';
import { amendBattle, loadBattle } from '../../storage/battles';
import { battleAddress, replayAddress } from '../address';
import { GmQuestion } from '../battle/curtain/GmQuestion';
import { Tool } from '../common/controls/Tool';
import { Glyph, Icon } from '../common/Icon';
import { SideMark } from '../common/SideMark';
import { tell } from '../common/Toast';
import { exportReplay } from '../replay/share/exportReplay';
import { ShareDialog } from '../replay/share/ShareDialog';
import { DeleteTool, useEntry } from './entry';
import { factsOf, nameOf } from './facts';
import { MapThumbnail } from './MapThumbnail';
import { RenameForm } from './RenameForm';
import type { Library, Shelved } from './useLibrary';

const Sides = ({ sides, colours }: Shelved) =>
  sides.map((name, seat) => (
    <Fragment key={seat}>
      {seat > 0 && <small> v </small>}
      <span style={{ '--team': colours?.[seat] ?? 'var(--soft)' }}>
        <SideMark seat={seat} /> {name}
      </span>
    </Fragment>
  ));

function Ways(battle: Shelved) {
  const { id, over, watchOnly } = battle;
  const way = over ? 'Result' : 'Resume';
  return (
    <>
      {!watchOnly && (
        <a class="button" href={battleAddress(id)} aria-label={`${way}: ${nameOf(battle)}`}>
          <Icon name={over ? 'victory' : 'melee'} /> {way}
        </a>
      )}
      <a class="button primary" href={replayAddress(id)} aria-label={`Watch: ${nameOf(battle)}`}>
        <Icon name="play" /> Watch
      </a>
    </>
  );
}

export function SavedBattle({ battle, library, fresh }: { battle: Shelved; library: Library; fresh: boolean }) {
  const { id, restore: deleted } = battle;
  const name = nameOf(battle);
  const { item, renaming, startRenaming, stopRenaming, attempt } = useEntry(name);
  const [sharing, setSharing] = useState<BattleRecord>();
  const [withheld, setWithheld] = useState<BattleRecord>();

  async function rename(newName: string) {
    await amendBattle(id, () => ({ name: newName }));
    await library.refresh();
    stopRenaming();
  }
  function save(record: BattleRecord) {
    exportReplay(record);
    tell(`Exported ${name}. ${contentsOf(record)}`);
  }
  async function exportWhole() {
    const { record } = await loadBattle(id);
    if (viewerOf(record) === 'gm') save(record);
    else setWithheld(record);
  }
  function answer(yes: boolean) {
    if (yes && withheld) save(withheld);
    setWithheld(undefined);
  }
  const openSharing = async () => setSharing(playersCopy((await loadBattle(id)).record));

  return (
    <li ref={item} class={`panel saved-battle ${deleted ? 'deleted' : fresh ? 'fresh' : ''}`} aria-label={name}>
      <MapThumbnail name={battle.level} />
      <div class="about">
        {renaming && !deleted ? (
          <RenameForm
            name={battle.name ?? ''}
            otherwise={battle.sides.join(' v ')}
            onSave={(newName) => attempt('renamed', () => rename(newName))}
            onCancel={stopRenaming}
          />
        ) : (
          <h2>{battle.name || <Sides {...battle} />}</h2>
        )}
        {battle.name && (
          <p class="display">
            <Sides {...battle} />
          </p>
        )}
        <p>{factsOf(battle)}</p>
      </div>
      <div class="uses">
        {deleted ? (
          <b class="display bad" role="status">
            Deleted
          </b>
        ) : (
          <>
            <Ways {...battle} />
            <Tool label={`Rename ${name}`} onClick={startRenaming}>
              <Glyph body={quill} />
            </Tool>
            <Tool label={`Share ${name}`} onClick={() => attempt('opened', openSharing)}>
              <Glyph body={share} />
            </Tool>
            <Tool label={`Export ${name}`} onClick={() => attempt('exported', exportWhole)}>
              <Glyph body={disk} />
            </Tool>
          </>
        )}
        <DeleteTool
          name={name}
          deleted={Boolean(deleted)}
          onClick={() => attempt(deleted ? 'restored' : 'deleted', () => library.toggleDeleted(battle))}
        />
      </div>
      {withheld && <GmQuestion deed="Export it all" onAnswer={answer} />}
      {sharing && <ShareDialog record={sharing} viewer={sharing.copyFor} onClose={() => setSharing(undefined)} />}
    </li>
  );
}
