import '../common/page.css';
import './title.css';
import './entries.css';
import './showcases.css';
import drills from 'icon:archery-target';
import gangs from 'icon:dark-squad';
import replays from 'icon:film-projector';
import drafting from 'icon:pencil-ruler';
import learn from 'icon:target-dummy';
import battlefield from 'icon:treasure-map';
import type { ComponentChild } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BATTLE_BOOKS } from '../../ruleset/books/battleBooks';
import { listBattles } from '../../storage/battleShelves';
import { listSlots } from '../../storage/campaignShelves';
import { battleAddress, DRILLS, LIBRARY, MAPS } from '../address';
import { CAMPAIGNS, campaignAddress } from '../campaign/context';
import { BookEmblem } from '../common/books/BookEmblem';
import { useLoaded } from '../common/hooks/useLoaded';
import { Glyph, Icon } from '../common/Icon';
import { InstallOffer } from '../install/InstallOffer';
import { settings } from '../settings';
import { Backdrop } from './Backdrop';
import { SHOWCASES, showcaseAddress } from './showcases';

interface EntryProps {
  href: string;
  icon: ComponentChild;
  name: string;
  note: string;
  primary?: boolean;
}

const Entry = ({ href, icon, name, note, primary }: EntryProps) => (
  <a class={`button entry ${primary ? 'primary' : ''}`} href={href}>
    {icon}
    <b>{name}</b>
    <span class="clipped">{note}</span>
  </a>
);

function CampaignEntry() {
  const { value: slots = [] } = useLoaded(listSlots, []);
  const latest = slots.find(({ over, deletedAt }) => !over && !deletedAt);
  const icon = <Icon name="base" />;
  return (
    <div class="campaign-entry">
      {latest ? (
        <>
          <Entry
            href={campaignAddress(latest.id)}
            icon={icon}
            name="Continue campaign"
            note={`Week ${latest.week}: ${latest.name}`}
          />
          <a class="button" href={CAMPAIGNS} aria-label="All campaigns">
            <Icon name="folder" /> All
          </a>
        </>
      ) : (
        <Entry href={CAMPAIGNS} icon={icon} name="Campaign" note="Rebuild the Vipers, and bring down Grimm" />
      )}
    </div>
  );
}

const Showcases = () => (
  <section class="showcases" aria-label="Showcase battles">
    <h2>Showcase battles: three more rulebooks</h2>
    {SHOWCASES.map((showcase) => (
      <div key={showcase.book} data-book={showcase.book}>
        <Entry
          href={showcaseAddress(showcase)}
          icon={<BookEmblem id={showcase.book} />}
          name={BATTLE_BOOKS.find(({ id }) => id === showcase.book)?.name ?? showcase.book}
          note={showcase.pitch}
        />
      </div>
    ))}
  </section>
);

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function stepThroughMenu(event: KeyboardEvent) {
  const step = ARROWS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const entries = [...document.querySelectorAll<HTMLElement>('.title :is(nav, .showcases) .button')];
  const place = entries.indexOf(document.activeElement as HTMLElement);
  entries.at(place < 0 ? Math.min(0, step) : (place + step) % entries.length)?.focus();
}

export function TitleScreen() {
  const { value: battles = [] } = useLoaded(listBattles, []);
  const unfinished = battles.find(({ over, watchOnly }) => !over && !watchOnly);
  useLayoutEffect(() => {
    addEventListener('keydown', stepThroughMenu);
    return () => removeEventListener('keydown', stepThroughMenu);
  }, []);
  const lesson = {
    href: '#/learn',
    name: 'Learn to play',
    note: 'A five-minute guided battle',
    icon: <Glyph body={learn} />,
  };
  const quick = {
    href: '#/quick',
    name: 'Quick battle',
    note: 'Lead the Vipers against the computer',
    icon: <Icon name="melee" />,
  };
  const [first, second] = settings.value.taught ? [quick, lesson] : [lesson, quick];
  return (
    <main class="page title">
      <Backdrop />
      <header>
        <h1>
          <span>Hive</span> Ulysses
        </h1>
        <p class="display">Gang fights in the underhive</p>
      </header>
      <nav aria-label="Main menu">
        <Entry {...first} primary />
        {unfinished && (
          <Entry
            href={battleAddress(unfinished.id)}
            icon={<Icon name="play" />}
            name="Continue battle"
            note={`${unfinished.level}, ${unfinished.round ? `round ${unfinished.round}` : 'deploying'}`}
          />
        )}
        <CampaignEntry />
        <Entry {...second} />
        <Entry
          href={DRILLS}
          icon={<Glyph body={drills} />}
          name="Drills"
          note="Set positions that teach one tactic each"
        />
        <Entry
          href="#/quick?hotseat"
          icon={<Icon name="friends" />}
          name="Two players"
          note="Against a friend at this screen"
        />
        <Entry
          href="#/setup"
          icon={<Glyph body={battlefield} />}
          name="Set up a battle"
          note="Map, sides, teams and house rules"
        />
        <Entry href="#/gangs" icon={<Glyph body={gangs} />} name="Gangs" note="Build your own, or paste your sheets" />
        <Entry
          href={LIBRARY}
          icon={<Glyph body={replays} />}
          name="Battles and replays"
          note="Resume, watch, share or import"
        />
        <div class="lesser">
          <a class="button" href="#/rules">
            <Icon name="rules" /> Rules
          </a>
          <a class="button" href={MAPS}>
            <Glyph body={drafting} /> Maps
          </a>
          <a class="button" href="#/odds">
            <Icon name="dice" /> Odds
          </a>
          <a class="button" href="#/settings">
            <Icon name="setup" /> Settings
          </a>
          <InstallOffer />
        </div>
      </nav>
      <Showcases />
      <footer>An unofficial fan project. Icons from game-icons.net, CC BY 3.0.</footer>
    </main>
  );
}
