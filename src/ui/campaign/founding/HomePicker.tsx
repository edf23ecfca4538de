import { useState } from 'preact/hooks';
import { type Charter, homesOpen } from '../../../campaign/founding';
import { daysBetween, GELTTOWN, placeOf } from '../../../campaign/map/routes';
import { counted } from '../../../content/words';
import { CORE_RULES } from '../../../ruleset/campaignRules';
import type { PlaceMarks } from '../map/marks';
import { SectorMap } from '../map/SectorMap';

const game = { rules: CORE_RULES };
export const HOMES = homesOpen(game).map(({ id }) => id);
const RIVALS = CORE_RULES.rivals.map(({ id, territories }) => ({ ...CORE_RULES.stockOf(id), home: territories[0][1] }));

function whyClosed(id: string) {
  const { name, region } = placeOf(game, id);
  if (region === 'guild') return `The Guild lets no gang settle in ${name}.`;
  return region === 'fang'
    ? `${name} belongs to the Bloody Fang.`
    : `${name} is the base of a rival: ${RIVALS.find(({ home }) => home === id)?.name}.`;
}

const walk = (days: number) => (days > 1 ? `${days} days away` : 'Within the day');

function Prospects({ home }: { home: string }) {
  const { room } = placeOf(game, home);
  const daysTo = (place: string) => daysBetween(game, home, place);
  const near = RIVALS.filter((rival) => daysTo(rival.home) === 1);
  const facts = [
    ['Room for', counted(room, 'territory', 'territories')],
    ['Gelttown’s shops', walk(daysTo(GELTTOWN))],
    ['Stavos Grimm', walk(daysTo(RIVALS[0].home))],
    ['Rivals within a day', near.map(({ name }) => name).join(', ') || 'None'],
  ];
  return (
    <dl>
      {facts.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

interface HomePickerProps {
  home: string;
  gangs: readonly Charter[];
  onPick(home: string): void;
}

export function HomePicker({ home, gangs, onPick }: HomePickerProps) {
  const [refused, setRefused] = useState<string>();
  const { name, blurb } = placeOf(game, home);
  const marks: Record<string, PlaceMarks> = {};
  for (const gang of [...RIVALS, ...gangs]) marks[gang.home] = { bases: [...(marks[gang.home]?.bases ?? []), gang] };
  function pick(id: string) {
    setRefused(HOMES.includes(id) || id === home ? undefined : whyClosed(id));
    if (HOMES.includes(id)) onPick(id);
  }
  return (
    <section class="home-picker" aria-label="Home">
      <div class="panel">
        <h2>Home: {name}</h2>
        <select aria-label="Home settlement" value={home} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {[...new Set([...HOMES, home])].map((id) => (
            <option key={id} value={id}>
              {placeOf(game, id).name}
            </option>
          ))}
        </select>
        <p class="note">{blurb}</p>
        <Prospects home={home} />
        <p role="status" class={refused ? 'bad' : 'note'}>
          {refused ?? 'Pick any free settlement on the map.'}
        </p>
      </div>
      <div class="home-map">
        <SectorMap sector={CORE_RULES.sector} marks={marks} selected={home} onSelect={pick} />
      </div>
    </section>
  );
}
