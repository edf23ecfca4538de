import './seats.css';
import { useMemo, useRef } from 'preact/hooks';
import { appearancesOf } from '../../art/appearances';
import { MAX_SIDES, type SideSetup } from '../../battle/setup';
import { readGang } from '../../gang/readGang';
import { ARMOURY } from '../../ruleset/ruleset';
import { type Seat, seatGangs } from '../../ruleset/skirmish';
import { currentDraft, revise } from './draft';
import { OpenFile } from './OpenFile';
import { SeatRow } from './SeatRow';
import { Step } from './Step';

export function SidesStep({ sides }: { sides: readonly SideSetup[] }) {
  const { gangs, seats } = currentDraft();
  const appearances = useMemo(() => appearancesOf(seatGangs(seats)), [seats]);
  const list = useRef<HTMLDivElement>(null);
  const firstOf = (place: number) => seats.slice(0, place).flatMap(({ gang }) => gang.fighters).length;

  /** The button that was pressed may be about to go, so focus moves to the last side. */
  function reseat(next: Seat[]) {
    revise({ seats: next });
    requestAnimationFrame(() => list.current?.querySelector<HTMLElement>('.seat:last-child .team button')?.focus());
  }
  const addSide = () =>
    reseat([...seats, { gang: gangs[seats.length % gangs.length], team: seats.length % 2, controller: 'normal' }]);
  const tools = (
    <>
      {seats.length < MAX_SIDES && (
        <button type="button" class="button" onClick={addSide}>
          + Add a side
        </button>
      )}
      <OpenFile
        label="Open a gang file"
        read={(data) => readGang(ARMOURY, data)}
        onOpen={(gang) => revise({ gangs: [...gangs, gang], seats: seats.with(0, { ...seats[0], gang }) })}
      />
    </>
  );
  return (
    <Step number={2} title="Sides" tools={tools}>
      <div class="seats" ref={list}>
        {sides.map((side, place) => (
          <SeatRow
            key={place}
            place={place}
            side={side}
            appearances={appearances.slice(firstOf(place))}
            onRemove={() => reseat(seats.toSpliced(place, 1))}
          />
        ))}
      </div>
    </Step>
  );
}
