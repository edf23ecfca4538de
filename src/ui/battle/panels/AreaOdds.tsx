import type { AreaPanel } from '../../../present/guide/guidance';
import type { Casualty } from '../../../present/guide/odds/areaOdds';
import { takeDownChance } from '../../../present/guide/odds/sheets';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { Name } from '../hud/bits';
import { Confirm, DetailToggle, Headline, Notes, Reasons } from './parts';
import { useClearOfTemplate } from './useClearOfTemplate';
import { Variants } from './Variants';

const MAX_ROWS = 8;
const MAX_MARKINGS = 2;
const byUrgency = (a: Casualty, b: Casualty) =>
  Number(b.aimed) - Number(a.aimed) || Number(b.friend) - Number(a.friend) || b.hurt - a.hurt;

/** Everyone whom one attack may hit. */
export function Casualties({ of }: { of: readonly Casualty[] }) {
  const { rules } = useBridge().session.world.value.terms;
  if (!of.length) return null;
  const friends = of.filter(({ friend }) => friend);
  const verbs = [...new Set(of.flatMap(({ markings }) => Object.keys(markings)))].slice(-MAX_MARKINGS);
  const terse = verbs.length > 0;
  return (
    <>
      <table class="sightings casualties">
        <thead>
          <tr>
            <th>At risk</th>
            <th>{terse ? (of[0].effect ?? 'hurt') : `To ${of[0].effect ?? 'hurt'}`}</th>
            <th>{terse ? 'Down' : 'Take down'}</th>
            {verbs.map((verb) => (
              <th key={verb}>{verb}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {of
            .toSorted(byUrgency)
            .slice(0, MAX_ROWS)
            .map(({ fighter, friend, aimed, hurt, fates, markings }) => (
              <tr key={fighter} class={`${friend ? 'bad' : ''} ${aimed ? 'under' : ''}`}>
                <td class="clipped">
                  <Name of={fighter} /> {!aimed && <small>{terse ? (friend ? 'mishap' : 'stray') : 'on a miss'}</small>}
                </td>
                <td>{percent(hurt)}</td>
                <td>{percent(takeDownChance(fates))}</td>
                {verbs.map((verb) => (
                  <td key={verb}>{percent(markings[verb] ?? 0)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {of.length > MAX_ROWS && <p class="note">And {of.length - MAX_ROWS} more, whose odds are on the board.</p>}
      {friends.length > 0 && (
        <p class="hazard">
          <Icon name="warning" />{' '}
          {friends.some(({ aimed }) => aimed)
            ? 'Your own side is under it.'
            : `A miss ${rules ? 'or a mishap ' : ''}could catch your own side.`}
        </p>
      )}
    </>
  );
}

export function AreaOdds({
  title,
  place,
  summary,
  lands,
  refusal,
  variants,
  reasons,
  casualties,
  notes,
  verb,
}: AreaPanel) {
  const { marked, hover } = useBridge().helm;
  const following = !marked.value && (hover.value.cell ?? hover.value.fighter) !== undefined;
  const panel = useClearOfTemplate();
  return (
    <section class="panel odds" aria-label="Odds" ref={panel}>
      <header>
        <div>
          <h2 class="heading clipped">{title}</h2>
          <small>{place}</small>
        </div>
        {lands !== undefined && <Headline chance={lands} name="on target" />}
      </header>
      <div class="body">
        {variants.length > 1 && <Variants of={variants} />}
        {refusal && <p class="bad">{refusal}</p>}
        <p class="note about">{summary}</p>
        <Reasons of={reasons} />
        <Casualties of={casualties} />
        <Notes of={notes} />
      </div>
      {verb && (
        <footer>
          <DetailToggle />
          {following ? <p class="prompt display">Click to {verb.toLowerCase()} it</p> : <Confirm verb={verb} />}
        </footer>
      )}
    </section>
  );
}
