import './saved.css';
import { listBattles } from '../../storage/battles';
import { battleAddress } from '../address';
import { Icon } from '../common/Icon';
import { Trouble } from '../common/Notices';
import { Page } from '../common/Page';
import { useLoaded } from '../common/useLoaded';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedScreen() {
  const { value: battles, error } = useLoaded(listBattles, []);
  if (error) return <Trouble error={new Error('This browser does not let the game keep battles.')} />;
  return (
    <Page title="Saved battles" name="saved">
      {battles?.length === 0 && <p class="panel">No battles yet. Each is saved here as you play it.</p>}
      {battles?.map(({ id, sides, level, round, over, savedAt }) => (
        <a key={id} class="panel" href={battleAddress(id)}>
          <Icon name={over ? 'victory' : 'melee'} />
          <div>
            <h3 class="clipped">{sides.join(' v ')}</h3>
            <p>
              {level} · {WHEN.format(savedAt)}
            </p>
          </div>
          <span class="display">{over ? 'See the result' : round ? `Resume round ${round}` : 'Resume deploying'}</span>
        </a>
      ))}
    </Page>
  );
}
