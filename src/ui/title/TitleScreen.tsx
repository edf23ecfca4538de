import './title.css';
import { useMemo } from 'preact/hooks';
import { appearancesOf } from '../../art/appearances';
import { builtInLevels } from '../../ruleset/catalogue';
import { listBattles } from '../../storage/battles';
import { battleAddress } from '../address';
import { Icon, type IconName } from '../common/Icon';
import { FullFigure } from '../common/Pictures';
import { teamStyle } from '../common/SideMark';
import { useLoaded } from '../common/useLoaded';
import { starterSetup } from '../launch';

const POSING = 3;

const Entry = ({
  href,
  icon,
  name,
  note,
  primary,
}: {
  href: string;
  icon: IconName;
  name: string;
  note: string;
  primary?: boolean;
}) => (
  <a class={`button entry ${primary ? 'primary' : ''}`} href={href}>
    <Icon name={icon} />
    <b>{name}</b>
    <span class="clipped">{note}</span>
  </a>
);

export function TitleScreen() {
  const { sides } = useMemo(() => starterSetup(builtInLevels()[0].value.file, []), []);
  const appearances = useMemo(() => appearancesOf(sides), [sides]);
  const { value: battles = [] } = useLoaded(listBattles, []);
  const unfinished = battles.find(({ over }) => !over);
  return (
    <main class="title">
      <div class="backdrop" />
      {sides.map(({ name, livery }, seat) => (
        <div key={name} class={`posse seat-${seat}`} style={teamStyle(livery)}>
          {appearances
            .filter((appearance) => appearance.livery === livery)
            .slice(0, POSING)
            .map((appearance, place) => (
              <FullFigure key={place} of={appearance} height={place ? 440 : 620} />
            ))}
          <h2>{name}</h2>
        </div>
      ))}
      <nav>
        <h1>
          <span>Hive</span> Ulysses
        </h1>
        <p class="display">Gang fights in the underhive</p>
        <Entry href="#/quick" icon="melee" name="Quick battle" note="Lead the Vipers against the computer" primary />
        {unfinished && (
          <Entry
            href={battleAddress(unfinished.id)}
            icon="play"
            name="Continue"
            note={`${unfinished.level}, ${unfinished.round ? `round ${unfinished.round}` : 'deploying'}`}
          />
        )}
        <Entry href="#/quick?hotseat" icon="friends" name="Two players" note="Against a friend at this screen" />
        <Entry href="#/setup" icon="setup" name="Set up a battle" note="Map, sides, teams and house rules" />
        {battles.length > 0 && (
          <Entry href="#/battles" icon="folder" name="Saved battles" note={`${battles.length} in this browser`} />
        )}
        <Entry href="#/rules" icon="rules" name="Rules" note="Every rule, weapon and key" />
      </nav>
      <footer>An unofficial fan project. Icons from game-icons.net, CC BY 3.0.</footer>
    </main>
  );
}
