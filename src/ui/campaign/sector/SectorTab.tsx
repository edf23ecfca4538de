import './sector.css';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { gangOf } from '../../../campaign/step';
import { campaignAddress, useCampaign } from '../context';
import { SectorMap } from '../map/SectorMap';
import { useFocus } from '../parts/useFocus';
import { Briefing } from './Briefing';
import { knownMarks, placesBetween, plansOf, startsOf } from './knownMarks';
import { PlacePanel } from './PlacePanel';

const COLOURS = { plan: '#ff7263', way: '#ffc24a' };

export function SectorTab() {
  const { seat, game, gangId } = useCampaign();
  const { sector } = game.rules;
  const focus = useFocus();
  const place = sector.places.find(({ id }) => id === focus);
  const frame = useRef<HTMLDivElement>(null);
  const marks = useMemo(() => knownMarks(game, gangId), [game, gangId]);
  const way = (from: string, to: string, colour: string) => ({ places: placesBetween(game, from, to), colour });
  const routes = [
    ...(place ? [way(gangOf(game, gangId).home, place.id, COLOURS.way)] : []),
    ...plansOf(game, gangId).flatMap((plan) =>
      startsOf(game, plan.party).map((from) => way(from, plan.place, COLOURS.plan)),
    ),
  ].filter(({ places }) => places.length > 1);

  // On a narrow screen the panel is under the map.
  useEffect(() => {
    frame.current?.querySelector('.place-head')?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  function select(id?: string) {
    playSound('select');
    location.replace(campaignAddress(seat.id, 'map', id === place?.id ? undefined : id));
  }
  return (
    <div class="sector-tab" ref={frame}>
      <SectorMap sector={sector} marks={marks} routes={routes} selected={place?.id} onSelect={select} />
      {place ? <PlacePanel key={place.id} place={place} onClose={() => select()} /> : <Briefing />}
    </div>
  );
}
