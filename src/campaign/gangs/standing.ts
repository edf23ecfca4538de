// How the gangs stand with each other and with the Guild.
import { announce, tell, thrones } from '../journal';
import { spend } from '../ledger';
import { type Gang, MOST_GRUDGE } from '../state/gang';
import { type Game, gangOf, insist, memberOf, rollFor, type Step } from '../step';

export const OUTLAW_BOUNTY = { fighter: 25, leader: 100 };
export const PARDON = 200;
/** What each thing adds to the talk about a gang that is thought dead. */
export const HEAT = { territory: 1, fight: 2 };

export const nemesisGangOf = (game: Game) => gangOf(game, memberOf(game, game.campaign.nemesis).gang);
export const grudgeOf = (gang: Gang, against: string) => gang.grudges[against] ?? 0;
export const rivalsOf = ({ campaign }: Game, gang: Gang) =>
  campaign.gangs.filter((other) => other !== gang && other.noticed && !other.fallen);

export function resent(gang: Gang, against: string, by: number) {
  const grudge = Math.max(0, Math.min(MOST_GRUDGE, grudgeOf(gang, against) + by));
  if (against !== gang.id) gang.grudges = { ...gang.grudges, [against]: grudge };
}

export function notice(step: Step, gang: Gang) {
  if (gang.noticed) return;
  gang.noticed = true;
  const fang = nemesisGangOf(step);
  resent(fang, gang.id, 4);
  const text = `Word reaches Stavos Grimm that the ${gang.name} live. From today they are a target.`;
  announce(step, text, { gang: gang.id, tone: 'dire', notable: true });
}

/** At the end of each week: 2D6 against the talk. */
export function rollForNotice(step: Step, gang: Gang) {
  if (gang.noticed) return;
  const total = rollFor(step, '2D6');
  const roll = {
    label: gang.heat < 2 ? 'Too little talk to be noticed' : `Noticed on ${gang.heat} or less`,
    die: '2D6',
    total,
  };
  const isNoticed = total <= gang.heat;
  tell(step, { gang: gang.id }, isNoticed ? 'Somebody has talked.' : 'The sector still thinks that you are dead.', {
    roll,
  });
  if (isNoticed) notice(step, gang);
  gang.heat++;
}

export function outlaw(step: Step, gang: Gang) {
  if (gang.outlaw) return;
  gang.outlaw = true;
  gang.bounty ??= OUTLAW_BOUNTY;
  gang.market = null;
  const text = `The Guild outlaws the ${gang.name}. Gelttown is closed to them, and there is a price on every head.`;
  announce(step, text, { gang: gang.id, tone: 'dire', notable: true });
  notice(step, gang);
}

export function buyPardon(step: Step, command: { gang: string }) {
  const gang = gangOf(step, command.gang);
  insist(gang.outlaw, 'The gang is not outlawed.');
  spend(step, gang.id, PARDON, 'The Guild’s pardon');
  gang.outlaw = false;
  gang.bounty = null;
  announce(step, `The ${gang.name} buy the Guild’s pardon for ${thrones(PARDON)}.`, { gang: gang.id });
}
