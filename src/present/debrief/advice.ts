// The one thing that a team's record says it should do next time.
import { best } from '../../ai/best';
import { standingOfTeam, teamsInPlay } from '../../battle/queries/standings';
import { RUN, type World } from '../../battle/world';
import { counted } from '../../content/words';
import type { Result } from '../result';
import { percent } from '../wording';
import type { Clash } from './clashes';
import {
  attacksIn,
  expectedOf,
  inTheOpen,
  ofKind,
  swingOf,
  TELLING_SWING,
  type TeamRecord,
  takeDownsIn,
} from './records';
import { scenarioLesson } from './scenarioLessons';

export interface Advice {
  id:
    | 'prize'
    | 'goal'
    | 'cover'
    | 'charged'
    | 'rash'
    | 'watched'
    | 'idle'
    | 'longShots'
    | 'unlucky'
    | 'melee'
    | 'flank'
    | 'aim';
  /** What happened, and what to do about it. */
  because: string;
  text: string;
}

/** Its `score` is roughly the number of take-downs at stake, and 0 if it does not apply. */
type Lesson = Advice & { score: number };

const POOR_SHOT = 0.1;

const fell = (clashes: readonly Clash[], how: string) => ({
  score: takeDownsIn(clashes),
  because: `${counted(takeDownsIn(clashes), 'take-down')} came ${how}.`,
});

function faultsOf({ dealt, taken }: TeamRecord, { terms }: World): Lesson[] {
  // A book may give each fighter its own pace.
  const reach = terms.rules ? 'twice as far as a walk' : `${RUN} cells`;
  const lost = (clashes: readonly Clash[], how: string) => ({
    score: takeDownsIn(clashes),
    because: `You were taken down ${['once', 'twice'][takeDownsIn(clashes) - 1] ?? `${takeDownsIn(clashes)} times`} ${how}.`,
  });
  const [made, faced] = [attacksIn(dealt), attacksIn(taken)];
  const shots = ofKind(dealt, 'shot').filter(({ chance }) => chance);
  const poor = shots.filter(({ chance }) => chance < POOR_SHOT).length;
  return [
    {
      id: 'cover',
      ...lost(inTheOpen(ofKind(taken, 'shot')), 'with no cover'),
      text: 'End each move with crates or a wall corner between you and the guns.',
    },
    {
      id: 'charged',
      ...lost(ofKind(taken, 'charge'), 'by a charge'),
      text: `A charge reaches ${reach}, so keep gunners further off than that, or charge first.`,
    },
    {
      id: 'rash',
      ...lost(ofKind(taken, 'repulse'), 'in your own charges'),
      text: 'Either fighter can lose a fight, so check both sets of odds before you charge.',
    },
    {
      id: 'watched',
      ...lost(ofKind(taken, 'watch'), 'by enemies on watch'),
      text: 'Go round a watched lane, or shoot the watcher before you cross it.',
    },
    {
      id: 'idle',
      score: made * 3 <= faced * 2 && faced ? (expectedOf(taken) * (faced - made)) / faced : 0,
      because: `You made ${counted(made, 'attack')} and faced ${faced}.`,
      text: 'Walk rather than run, so that every fighter keeps its shot.',
    },
    {
      id: 'longShots',
      score: poor * 2 > shots.length ? poor * POOR_SHOT * 2 : 0,
      because: `${poor} of your ${counted(shots.length, 'shot')} had under a ${percent(POOR_SHOT)} chance of a take-down.`,
      text: "Get closer, or round the side of the enemy's cover.",
    },
  ];
}

const strengthsOf = ({ dealt }: TeamRecord): Lesson[] => [
  {
    id: 'flank',
    ...fell(inTheOpen(dealt), 'from your shots at enemies with no cover'),
    text: 'Keep moving to where their cover does not face you.',
  },
  {
    id: 'melee',
    ...fell(ofKind(dealt, 'charge'), 'from your charges'),
    text: 'Cover is no help in a fight, so keep sending brawlers at their gunners.',
  },
];

const AIM: Advice = {
  id: 'aim',
  because: '',
  text: 'Point at an enemy to see the odds before you attack, and take the shots that have no cover in the way.',
};

/** A winner hears of a fault only if it cost this much. */
const COSTLY = 2;

export function adviceFor(world: World, result: Result, record: TeamRecord, fairDice: boolean): Advice {
  const { winner, reason } = result;
  const { team, dealt, taken } = record;
  const won = winner === team;
  const lesson = !won && reason !== 'lastTeam' && reason !== 'called' && scenarioLesson(world, team, result);
  if (lesson) return { id: 'goal', ...lesson };
  if (!won && !world.scenario && reason !== 'lastTeam' && teamsInPlay(world).includes(team)) {
    const { onPrize } = standingOfTeam(world, team);
    return {
      id: 'prize',
      because: `You ended with ${onPrize ? counted(onPrize, 'fighter') : 'nobody'} on the prize ground.`,
      text: `Have more standing there than the enemy when round ${world.terms.roundLimit} ends, and you win.`,
    };
  }
  if (!won && fairDice && swingOf(record) <= -TELLING_SWING && expectedOf(dealt) > expectedOf(taken)) {
    return {
      id: 'unlucky',
      because: `The odds promised you ${expectedOf(dealt).toFixed(1)} take-downs, and the enemy ${expectedOf(taken).toFixed(1)}.`,
      text: 'The dice beat you, so play the same way again.',
    };
  }
  const fault = best(faultsOf(record, world).filter(({ score }) => score >= (won ? COSTLY : 1)));
  return fault ?? best(strengthsOf(record).filter(({ score }) => score)) ?? AIM;
}
