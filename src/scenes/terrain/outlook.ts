import { boundsInSight, type Sight, STAGE_MARGIN } from '../camera/sight';

/** What is seen of the scenery, with the cutaway. */
export type Outlook = Sight & { topStorey: number };

/** The camera may stray by this many pixels of the screen before what is in sight is worked out again. */
const SLACK_PX = 48;
const FRAMING = ['zoom', 'width', 'height', 'margin', 'topStorey'] as const;

/** A sight with a margin of its own has no slack. */
export const stagedIn = (sight: Sight) => boundsInSight({ ...sight, margin: sight.margin ?? STAGE_MARGIN + SLACK_PX });

/** Whether what was staged for the one will do for the other. */
export const isAsGood = (known: Outlook, now: Outlook) =>
  FRAMING.every((field) => known[field] === now[field]) &&
  Math.max(Math.abs(known.x - now.x), Math.abs(known.y - now.y)) * now.zoom <= (now.margin ? 0 : SLACK_PX);
