import type { Sighting } from '../../../present/guide/cellReport';
import type { CellPanel, Danger } from '../../../present/guide/guidance';
import { hurtChance } from '../../../present/guide/odds/sheets';
import { THREAT_BASIS, type Threat } from '../../../present/guide/threats';
import { percent } from '../../../present/wording';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { CoverMark, Name } from '../hud/bits';
import { Confirm, DetailToggle, Hazards, Headline, Notes, Outcomes, Reasons } from './parts';

const MAX_ROWS = 8;
const DEEDS: Record<Threat['how'], string> = { shoot: 'Shot', charge: 'Charge', fight: 'Fight', finish: 'Finish' };

function ThreatCell({ threat }: { threat: Threat | undefined }) {
  if (!threat) return <td class="dull">Cannot</td>;
  const { how, cover, takeDown, hurt, weapon, touch } = threat;
  return (
    <td
      {...term({
        title: touch ? weapon : `${DEEDS[how]}: ${weapon}`,
        text: `${percent(hurt)} to hurt, and ${percent(takeDown)} to take down.`,
      })}
    >
      <small>{touch ? weapon : DEEDS[how]}</small> {percent(takeDown)} <CoverMark cover={cover ?? 'melee'} />
    </td>
  );
}

function SightingCell({ sighting }: { sighting: Sighting | undefined }) {
  if (sighting?.hurt === undefined) return <td class="dull">{sighting?.engaged ? 'In melee' : 'No shot'}</td>;
  return (
    <td>
      {percent(sighting.hurt)} <CoverMark cover={sighting.theirCover} />
    </td>
  );
}

/** Those who threaten the cell, worst first, and then the others in sight of it. */
function Exchange({ sightings, danger: { threats } }: { sightings: readonly Sighting[]; danger: Danger }) {
  const enemies = [...new Set([...threats, ...sightings].map(({ enemy }) => enemy))];
  const { alarm, hidden, standOff } = useBridge().session.world.value;
  if (standOff) return <p class="note">Nobody can attack until somebody draws.</p>;
  const known = alarm === false ? 'sentry' : hidden.length ? 'known enemy' : 'enemy';
  if (!enemies.length) return <p class="good">No {known} can get at this cell before this fighter's next turn.</p>;
  return (
    <>
      <table class="sightings">
        <thead>
          <tr>
            <th>Enemy</th>
            <th>You hurt</th>
            <th>Downs you</th>
          </tr>
        </thead>
        <tbody>
          {enemies.slice(0, MAX_ROWS).map((id) => (
            <tr key={id}>
              <td class="clipped">
                <Name of={id} />
              </td>
              <SightingCell sighting={sightings.find(({ enemy }) => enemy === id)} />
              <ThreatCell threat={threats.find(({ enemy }) => enemy === id)} />
            </tr>
          ))}
        </tbody>
      </table>
      {enemies.length > MAX_ROWS && <p class="note">And {enemies.length - MAX_ROWS} more, less dangerous.</p>}
      {threats.length > 0 && (
        <p class="note basis">
          <Icon name="threat" /> If every {known} goes for this fighter next, walking first if it helps.
        </p>
      )}
    </>
  );
}

export function CellOdds({
  name,
  ground,
  headline,
  advice,
  refusal,
  sightings,
  danger,
  awaited,
  hazards,
  fall,
  notes,
  verb,
}: CellPanel) {
  const { helm, session } = useBridge();
  const marked = Boolean(helm.marked.value);
  const unspotted = session.world.value.hidden.includes(helm.guidance.value.overlay.actor ?? -1);
  return (
    <section class={`panel odds cell ${marked ? '' : 'fleeting'}`} aria-label="Cell" aria-busy={awaited}>
      <header>
        <div>
          <div class="place">
            <h2 class="heading">{name}</h2>
            {headline && <h3>{headline}</h3>}
          </div>
          <small>{ground}</small>
        </div>
        {(danger || awaited) && (
          <Headline
            chance={danger?.takeDown}
            name={unspotted ? 'threat if seen' : 'threat'}
            about={{ title: 'Threat', text: THREAT_BASIS }}
          />
        )}
      </header>
      <div class="body">
        {refusal && <p class="bad">{refusal}</p>}
        {advice && <p class="note">{advice}</p>}
        {fall && (
          <p class="hazard">
            <Icon name="down" /> The fall: <b>{percent(hurtChance(fall.target))}</b> to hurt you.
          </p>
        )}
        {fall && <Reasons of={fall.reasons} />}
        {fall && <Outcomes of={fall.target} />}
        <Notes of={notes} />
        <Hazards of={hazards} />
        {sightings && danger && <Exchange sightings={sightings} danger={danger} />}
      </div>
      {marked && (danger || verb) && (
        <footer>
          {danger && <DetailToggle />}
          {verb && <Confirm verb={`${verb} here`} of="click" />}
        </footer>
      )}
    </section>
  );
}
