import { weekdayOf, weekOf } from '../../../campaign/state/campaign';

export const dayText = (when: { day: number }) => `Day ${weekdayOf(when) + 1}`;

/** Such as "Week 3, day 2". */
export const dateText = (when: { day: number }) => `Week ${weekOf(when)}, ${dayText(when).toLowerCase()}`;

/** For a count of days in which 1 is today. */
export const whenText = (days: number) => ['today', 'tomorrow'][days - 1] ?? `in ${days - 1} days`;
