import { Icon } from '../common/Icon';

export const NoBattles = ({ refused }: { refused: boolean }) => (
  <section class="panel no-battles">
    <Icon name={refused ? 'warning' : 'folder'} />
    <h2>No battles {refused ? 'can be kept' : 'yet'}</h2>
    <p>
      {refused
        ? 'This browser does not let the game keep battles. You can still play one to its end.'
        : 'Each battle is recorded here as you play it. To watch somebody else’s, drop its file on this page.'}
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
