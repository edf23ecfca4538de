import type { Appearance } from '../../../art/figures/appearance';
import type { Fighter, Kit } from '../../../content/gang';
import { personalityOf } from '../../../content/personality';
import { counted, listed } from '../../../content/words';
import { kitWords, statWords } from '../../../present/kitWords';
import { hint, term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { builderAddress } from '../../gangs/addresses';
import type { GangChoice, Roster } from '../gangChoices';

const FAULTS_SHOWN = 3;
/** Above this many, portraits are set closer. */
const CROWD = 12;

const OURS = { title: 'Our roster', text: 'The rulebook prints no fighters for this gang, so these are our own.' };

export function sheetOf(kit: Kit, cost?: number) {
  const { weapons, armour, gear, skills } = kitWords(kit);
  return [
    statWords(kit.stats).join(' · '),
    weapons.join(', ') || 'Unarmed',
    ...armour,
    gear.length && `Gear: ${gear.join(', ')}`,
    skills.length && `Skills: ${skills.join(', ')}`,
    cost && `${cost} thrones`,
  ]
    .filter(Boolean)
    .join('\n');
}

function Faults({ choice, roster: { faults, barred } }: Pick<RosterViewProps, 'choice' | 'roster'>) {
  const more = faults.length - FAULTS_SHOWN;
  return (
    <div class={`seat-faults ${barred ? 'bad' : 'note'}`}>
      <b class="display">
        <Icon name="warning" /> {barred ? 'Not legal' : 'Not legal, but it has no budget, so it may fight'}
      </b>
      {faults.slice(0, FAULTS_SHOWN).map((fault, index) => (
        <p key={index}>{fault}</p>
      ))}
      {more > 0 && <p>And {counted(more, 'more fault')}.</p>}
      {choice.source === 'saved' && (
        <a class="button" href={builderAddress(choice.id)}>
          Open in the builder
        </a>
      )}
    </div>
  );
}

interface RosterViewProps {
  choice: GangChoice;
  roster: Roster;
  /** A scenario may add to the roster, or leave some of it out. */
  fielded: readonly Fighter[];
  appearances: Appearance[];
}

export function RosterView({ choice, roster, fielded, appearances }: RosterViewProps) {
  const { gang, cost, faults } = roster;
  const { ours, allowAnyway } = choice.file;
  const personality = personalityOf(gang.personality);
  // A side that shares its gang's name is renamed, so a fighter is known by its look.
  const places = fielded.map(({ look }) => gang.fighters.findIndex((own) => own.look === look));
  const absent = gang.fighters.filter((_, place) => !places.includes(place));
  const roleOf = ({ role, nature }: Fighter, index: number) => (nature && places[index] < 0 ? 'On loan' : role);
  return (
    <div class="seat-roster">
      <p class="seat-tally">
        <span class="display">
          <b>{cost.total}</b> <small>thrones</small> <b>{gang.fighters.length}</b>{' '}
          <small>{gang.fighters.length === 1 ? 'fighter' : 'fighters'}</small>
        </span>
        {ours && choice.source === 'builtIn' && (
          <small class="seat-tag" {...term(OURS)}>
            {OURS.title}
          </small>
        )}
        {personality && (
          <small
            class="seat-tag"
            {...term({
              title: personality.name,
              text: `How an easy, normal or hard AI plays this gang. ${personality.summary}`,
            })}
          >
            {personality.name}
          </small>
        )}
        {allowAnyway && faults.length > 0 && <small class="seat-tag">Allowed by the GM</small>}
        {gang.blurb && <span class="note">{gang.blurb}</span>}
      </p>
      <ul data-crowded={fielded.length > CROWD}>
        {fielded.map((fighter, index) => (
          <li
            key={index}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows the fighter's kit.
            tabIndex={0}
            {...hint(sheetOf(fighter, cost.fighters[places[index]]?.total), `${fighter.name}, ${fighter.role}`)}
          >
            <Portrait of={appearances[index]} />
            {fighter.leader && <Icon name="leader" />}
            <b class="display">{fighter.name}</b>
            <span data-added={places[index] < 0}>{roleOf(fighter, index)}</span>
          </li>
        ))}
      </ul>
      {absent.length > 0 && (
        <p class="note">Only crews race. Staying behind: {listed(absent.map(({ name }) => name))}.</p>
      )}
      {faults.length > 0 && !allowAnyway && choice.source !== 'builtIn' && <Faults choice={choice} roster={roster} />}
    </div>
  );
}
