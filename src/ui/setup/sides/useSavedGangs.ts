import { useEffect, useState } from 'preact/hooks';
import { randomToken } from '../../../match/randomToken';
import { watchGangs } from '../../../storage/gangs';
import { address } from '../../address';
import { currentDraft, type DraftSeat, revise } from '../draft';
import { type GangChoice, isSame, rosterOf, savedChoices } from '../gangChoices';
import { nearestBudget } from './MusterBar';

/** A side whose gang has been deleted goes back to a built-in one. */
function shelve(saved: GangChoice[]) {
  const { gangs: before, seats, benched } = currentDraft();
  const gangs = [...before.filter(({ source }) => source !== 'saved'), ...saved];
  const reseated = (seat: DraftSeat, place: number) => ({
    ...seat,
    choice:
      seat.choice.source === 'book'
        ? seat.choice
        : (gangs.find((choice) => isSame(choice, seat.choice)) ?? gangs[place]),
  });
  revise({ gangs, seats: seats.map(reseated), benched: benched.map(reseated) });
}

/** The other sides are mustered to its cost. */
function seatFirst(choice: GangChoice) {
  const { seats } = currentDraft();
  if (isSame(seats[0].choice, choice)) return;
  const muster = { budget: nearestBudget(rosterOf(choice.file).cost.total), seed: randomToken() };
  revise({ seats: seats.with(0, { ...seats[0], choice }), muster });
}

/** Keeps the draft in step with the library, and seats the gang that the address names. Gives what went wrong, if anything. */
export function useSavedGangs() {
  const wanted = address.value.query.get('gang');
  const [trouble, setTrouble] = useState('');
  useEffect(() => {
    const load = (seated: string | null) =>
      savedChoices().then(
        (saved) => {
          shelve(saved);
          const choice = saved.find(({ id }) => id === seated);
          if (choice) seatFirst(choice);
          setTrouble(seated && !choice ? 'That gang is not in this browser, or is not ready to fight.' : '');
        },
        (error: Error) => setTrouble(`Your saved gangs could not be read: ${error.message}`),
      );
    load(wanted);
    return watchGangs(() => load(null));
  }, [wanted]);
  return trouble;
}
