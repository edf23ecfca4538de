import { useState } from 'preact/hooks';
import { CIRCUIT, FREEDOM_LIFT } from '../../../campaign/days/plans';
import { rivalsOf } from '../../../campaign/gangs/standing';
import { firstAnswer } from '../../../campaign/hooks';
import { daysBetween, GELTTOWN } from '../../../campaign/map/routes';
import { kindOf, roomIn } from '../../../campaign/map/territories';
import type { Gang, Territory } from '../../../campaign/state/gang';
import { gangOf } from '../../../campaign/step';
import type { Place } from '../../../content/sector';
import { counted } from '../../../content/words';
import { Options } from '../../common/controls/Select';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { captivesFrom } from '../hub/waiting';
import { CommandButton } from '../parts/CommandButton';
import { isInCommand } from '../parts/underOrders';
import { PlacePicture, TerritoryPicture } from '../pictures/Pictures';
import { type Collection, collectionsOf, collectionText } from '../week/forecast';
import { knownAt, plansOf } from './knownMarks';
import { JobButton, PlanButton } from './OrderButtons';
import { FaceLinks, PlanList } from './PlanList';
import { escapeAim, raceAim, rescueAim } from './planTerms';

const REGIONS: Record<Place['region'], string> = {
  free: 'Free settlement',
  fang: 'Bloody Fang country',
  guild: 'Under the Guild’s peace',
};

/** It has a `collection` if it is the gang's own. */
function TerritoryCard({ territory, collection }: { territory: Territory; collection?: Collection }) {
  const { game, gangId } = useCampaign();
  const { id, place, once } = territory;
  const [{ name, income, blurb, rule }, owner] = [kindOf(game, territory), gangOf(game, territory.owner)];
  const aim = { foe: owner.id, place, territory: id };
  return (
    <article class="holding" aria-label={`${name} of ${owner.name}`} style={teamStyle(owner.livery)}>
      <TerritoryPicture kind={territory.kind} />
      <div>
        <h4 class="display">
          {name} <span>{income}</span>
        </h4>
        <small>
          {owner.base === id && 'Base · '}
          {collection ? (
            <span class={collection.neglected ? 'bad' : 'good'}>{collectionText(collection)}</span>
          ) : (
            owner.name
          )}
        </small>
        <p class="note">{collection && once ? 'You were followed here: it pays only once.' : (rule ?? blurb)}</p>
      </div>
      <div class="order-row">
        {collection ? (
          <>
            {!collection.drained && <JobButton job={{ kind: 'collect', territory: id }} />}
            <JobButton job={{ kind: 'guard', territory: id }} />
            {owner.base !== id && isInCommand(game, gangId) && (
              <CommandButton
                class="button small"
                hint="The bank and the stash move here, and so does anyone with no job."
                command={{ type: 'moveBase', territory: id }}
              >
                <Icon name="base" /> Move base here
              </CommandButton>
            )}
          </>
        ) : (
          <>
            <PlanButton aim={{ kind: 'raid', ...aim }} />
            <PlanButton aim={{ kind: 'assault', ...aim }} />
          </>
        )}
      </div>
    </article>
  );
}

/** What can be done to a rival here, whichever territories it holds. */
function Feuds({ place, holders }: { place: string; holders: readonly string[] }) {
  const { game, gangId } = useCampaign();
  const isHolder = ({ id }: Gang) => Number(holders.includes(id));
  const rivals = rivalsOf(game, gangOf(game, gangId)).sort((a, b) => isHolder(b) - isHolder(a));
  const [chosen, choose] = useState<string>();
  const foe = rivals.find(({ id }) => id === chosen) ?? rivals.at(0);
  if (!foe) return null;
  return (
    <section aria-label="Against a rival">
      <h3>Against a rival</h3>
      <div class="order-row">
        <select aria-label="Rival" value={foe.id} onChange={(event) => choose(event.currentTarget.value)}>
          <Options of={rivals} />
        </select>
        {foe.home === place && <JobButton job={{ kind: 'scout', gang: foe.id }} />}
        {holders.includes(foe.id) && <PlanButton aim={{ kind: 'hit-and-run', foe: foe.id, place }} />}
        <PlanButton aim={{ kind: 'ambush', foe: foe.id, place }} />
        {place === CIRCUIT && <PlanButton aim={raceAim(foe.id)} />}
      </div>
    </section>
  );
}

export function PlacePanel({ place, onClose }: { place: Place; onClose(): void }) {
  const { game, gangId } = useCampaign();
  const { id, name, blurb, region } = place;
  const gang = gangOf(game, gangId);
  const { territories, hidden, fighters } = knownAt(game, gangId, id);
  const [collections, room, days] = [collectionsOf(game, gangId), roomIn(game, id), daysBetween(game, gang.home, id)];
  const captives = captivesFrom(game, gangId).filter((member) => rescueAim(game, member).place === id);
  const warning = firstAnswer(game, (hooks) => hooks.warning?.(game, gang, id));
  const reach = id === gang.home ? 'Home' : days > 1 ? `${days} days from home` : 'Reached the same day';
  return (
    <aside class="sector-panel" aria-label={name}>
      <header class="place-head">
        <PlacePicture place={id} />
        <div>
          <h2>{name}</h2>
          <small>
            {REGIONS[region]} · {reach}
          </small>
        </div>
        <button type="button" class="tool" aria-label="Back to the briefing" onClick={onClose}>
          ✕
        </button>
      </header>
      <p class="note">{blurb}</p>
      {warning && <p class="caution">{warning}</p>}
      {fighters.length > 0 && <FaceLinks members={fighters} />}
      <div class="order-row">
        {id === GELTTOWN && <JobButton job={{ kind: 'trade' }} />}
        {(['search', 'scavenge', 'wastes', 'travel'] as const).map((kind) => (
          <JobButton key={kind} job={{ kind, place: id }} />
        ))}
        {captives.map((member) => (
          <PlanButton key={member.id} aim={rescueAim(game, member)}>
            Rescue {member.sheet.name}
          </PlanButton>
        ))}
        {id === FREEDOM_LIFT && gang.tallies.trueVase > 0 && <PlanButton aim={escapeAim(game)} />}
      </div>
      <PlanList plans={plansOf(game, gangId).filter((plan) => plan.place === id)} />
      <section aria-label="Territories">
        <h3>
          Territories <small>{room ? `Room for ${room} more` : 'None left to find'}</small>
        </h3>
        {territories.map((territory) => (
          <TerritoryCard
            key={territory.id}
            territory={territory}
            collection={collections.find((each) => each.territory.id === territory.id)}
          />
        ))}
        {hidden > 0 && (
          <p class="note">
            <Icon name="secret" /> {counted(hidden, 'territory', 'territories')} in unknown hands. Scout a rival, or ask
            Sloan.
          </p>
        )}
      </section>
      <Feuds place={id} holders={territories.map(({ owner }) => owner)} />
    </aside>
  );
}
