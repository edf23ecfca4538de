import './library.css';
import '../saves/saves.css';
import { useState } from 'preact/hooks';
import { weekOf } from '../../../campaign/state/campaign';
import { InputError } from '../../../content/inputError';
import { FileButton } from '../../common/controls/FileButton';
import { useFileDrop } from '../../common/hooks/useFileDrop';
import { Icon } from '../../common/Icon';
import { Page } from '../../common/Page';
import { Toast, tell } from '../../common/Toast';
import { CAMPAIGNS, NEW_CAMPAIGN } from '../context';
import { PlacePicture } from '../pictures/Pictures';
import { Progress } from '../saves/Progress';
import { importCampaign } from '../saves/transfers';
import { CampaignCard } from './CampaignCard';
import { useSlots } from './useSlots';

const PAGE = 12;

const Invitation = () => (
  <section class="panel invitation" aria-label="A new campaign">
    <PlacePicture place="west-cirset" />
    <div>
      <h2 class="heading">The last of the Crimson Vipers</h2>
      <p>
        A handful of survivors, one drinking hole, and a score to settle. Take territory, hire and arm a gang, and bring
        down Stavos Grimm before he learns that you are alive. Play alone, or keep a forum’s books as its GM.
      </p>
      <div class="button-row">
        <a class="button primary" href={NEW_CAMPAIGN}>
          <Icon name="base" /> New campaign
        </a>
        <a class="button" href={`${CAMPAIGNS}/quick`}>
          <Icon name="play" /> Start with a ready-made gang
        </a>
      </div>
    </div>
  </section>
);

export function LibraryScreen() {
  const { slots, refused, refresh } = useSlots();
  const [imported, setImported] = useState<string[]>([]);
  const [most, setMost] = useState(PAGE);

  /** A file that is refused does not stop the others. */
  async function take(files: File[]) {
    const [ids, news]: string[][] = [[], []];
    for (const file of files) {
      tell(`Reading ${file.name}…`);
      try {
        const { id, campaign } = await importCampaign(file);
        ids.push(id);
        news.push(`Imported ${campaign.name}, in week ${weekOf(campaign)}.`);
      } catch (error) {
        const { message, name } = error as Error;
        const cause = error instanceof InputError ? message : `${file.name}: ${message || name}`;
        news.push(`Not imported. ${cause.replace(/\.$/, '')}.`);
      }
    }
    if (ids.length) await refresh();
    setImported(ids);
    if (news.length) tell(news.join('\n'), { bad: ids.length < files.length });
  }
  const hovering = useFileDrop(take);

  return (
    <Page title="Campaigns" name="campaigns">
      <div class="campaigns-bar">
        <p class={refused ? 'bad' : 'note'}>
          {refused
            ? 'This browser will not store anything for the game, so it cannot keep a campaign. Allow site data, and reload.'
            : 'Campaigns are kept in this browser only. Drop an exported one here to import it.'}
        </p>
        <FileButton accept=".json,application/json" primary={hovering} onPick={take}>
          {hovering ? 'Drop to import' : 'Import'}
        </FileButton>
        {Boolean(slots?.length) && (
          <a class="button primary" href={NEW_CAMPAIGN}>
            <Icon name="base" /> New campaign
          </a>
        )}
      </div>
      <Progress />
      {slots?.length === 0 && <Invitation />}
      <ul>
        {slots?.slice(0, most).map((slot) => (
          <CampaignCard key={slot.id} slot={slot} fresh={imported.includes(slot.id)} refresh={refresh} />
        ))}
      </ul>
      {slots && slots.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
          Show more
        </button>
      )}
      <Toast />
    </Page>
  );
}
