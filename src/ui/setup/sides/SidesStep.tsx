import './seats.css';
import { useMemo, useRef } from 'preact/hooks';
import { appearancesOf } from '../../../art/appearances';
import { MAX_SIDES, type SideSetup } from '../../../battle/setup';
import type { GangFile } from '../../../content/gang';
import { readUpload } from '../../../storage/readUpload';
import { Alert } from '../../common/Alert';
import { Icon } from '../../common/Icon';
import { LIBRARY } from '../../gangs/addresses';
import { currentDraft, type DraftSeat, revise, rostersOf } from '../draft';
import { type GangChoice, readGangFile } from '../gangChoices';
import { OpenFile } from '../OpenFile';
import { Step } from '../Step';
import { MusterBar } from './MusterBar';
import { SeatRow } from './SeatRow';
import { useSavedGangs } from './useSavedGangs';
import { WildSeat } from './WildSeat';

export function SidesStep({ sides }: { sides: readonly SideSetup[] }) {
  const draft = currentDraft();
  const { gangs, seats, muster, scenario, wild, level } = draft;
  const { creatures } = scenario.value;
  const rosters = rostersOf(draft);
  const trouble = useSavedGangs();
  const appearances = useMemo(() => appearancesOf(sides), [seats, muster, scenario, wild, level]);
  const list = useRef<HTMLDivElement>(null);
  const firstOf = (place: number) => sides.slice(0, place).flatMap(({ fighters }) => fighters).length;

  /** The button that was pressed may be about to go, so focus moves to the last side. */
  function reseat(next: DraftSeat[]) {
    revise({ seats: next });
    requestAnimationFrame(() => [...(list.current?.querySelectorAll('select') ?? [])].at(-1)?.focus());
  }
  const addSide = () =>
    reseat([
      ...seats,
      { choice: gangs[seats.length % 2], team: creatures ? seats[0].team : seats.length % 2, controller: 'normal' },
    ]);
  function seatFile(file: GangFile) {
    const choice: GangChoice = {
      source: 'file',
      id: String(gangs.filter(({ source }) => source === 'file').length),
      file,
    };
    revise({ gangs: [...gangs, choice], seats: seats.with(0, { ...seats[0], choice }) });
  }
  const tools = (
    <>
      {sides.length < MAX_SIDES && (
        <button type="button" class="button" onClick={addSide}>
          + Add {creatures ? 'an ally' : 'a side'}
        </button>
      )}
      <a class="button" href={LIBRARY}>
        <Icon name="friends" /> Your gangs
      </a>
      <OpenFile label="Open a gang file" read={(file) => readUpload(file, readGangFile)} onOpen={seatFile} />
      <Alert text={trouble} />
    </>
  );
  return (
    <Step number={4} title="Sides" tools={tools}>
      <MusterBar />
      <div class="seats" ref={list}>
        {sides.map((side, place) =>
          side.wild ? (
            <WildSeat key={place} place={place} side={side} appearances={appearances.slice(firstOf(place))} />
          ) : (
            <SeatRow
              key={place}
              place={place}
              side={side}
              roster={rosters[place]}
              appearances={appearances.slice(firstOf(place))}
              onRemove={() => reseat(seats.toSpliced(place, 1))}
            />
          ),
        )}
      </div>
    </Step>
  );
}
