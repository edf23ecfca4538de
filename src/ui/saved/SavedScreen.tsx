import './saved.css';
import { listBattles } from '../../storage/battles';
import { Icon } from '../common/Icon';
import { Page } from '../common/Page';
import { useLoaded } from '../common/useLoaded';
import { SavedBattle } from './SavedBattle';

const NoBattles = ({ refused }: { refused: boolean }) => (
  <section class="panel no-battles">
    <Icon name={refused ? 'warning' : 'folder'} />
    <h2>No battles {refused ? 'can be kept' : 'yet'}</h2>
    <p>
      {refused
        ? 'This browser does not let the game keep battles. You can still play one to its end.'
        : 'Each battle is saved here as you play it.'}
    </p>
    <div class="button-row">
      <a class="button primary" href="#/quick">
        <Icon name="melee" /> Quick battle
      </a>
      <a class="button" href="#/setup">
        <Icon name="setup" /> Set up a battle
      </a>
    </div>
  </section>
);

export function SavedScreen() {
  const { value: battles, error } = useLoaded(listBattles, []);
  const shelves = [
    { title: 'In progress', kept: battles?.filter(({ over }) => !over) },
    { title: 'Finished', kept: battles?.filter(({ over }) => over) },
  ].filter(({ kept }) => kept?.length);
  return (
    <Page title="Saved battles" name="saved">
      {(error || battles?.length === 0) && <NoBattles refused={Boolean(error)} />}
      {shelves.map(({ title, kept }) => (
        <section key={title} class="shelf" aria-label={title}>
          <h2>{title}</h2>
          <ul>
            {kept?.map((battle) => (
              <SavedBattle key={battle.id} {...battle} />
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}
