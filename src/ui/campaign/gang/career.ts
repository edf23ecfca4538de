// What a fighter's record says of it.
import { jobOn, jobText } from '../../../campaign/days/jobs';
import { polished } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { fighterOf, isFighting, planFor } from '../../../campaign/members/queries';
import { weekdayOf } from '../../../campaign/state/campaign';
import type { Ailment, Member } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import type { Stats } from '../../../content/gang';
import { capitalised, STAT_NAMES, signed } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { RANKS } from '../../../gang/ranks';
import { effectOf } from '../../../present/qualities';
import { RULESET } from '../../../ruleset/ruleset';
import { dateText } from '../parts/dates';
import { underOrders } from '../parts/underOrders';

export function progressOf(experience: number) {
  const step = RANKS.findLastIndex((rank) => rank.experience <= experience);
  const [rank, next] = [RANKS[step], RANKS.at(step + 1)];
  return { rank, next, share: next ? (experience - rank.experience) / (next.experience - rank.experience) : 1 };
}

/** For each characteristic, the injuries, ailments and kit that change it, in the order that they apply. */
export function statShifts(game: Game, { sheet, scars, ailments }: Member) {
  const names = [...scars.map((id) => game.rules.market.traits[id].name), ...ailments.map(({ name }) => name)];
  const statsWith = (count: number) =>
    fighterOf(game, {
      sheet,
      scars: scars.slice(0, count),
      ailments: ailments.slice(0, Math.max(0, count - scars.length)),
    }).stats;
  const stages = Array.from({ length: names.length + 1 }, (_, count) => statsWith(count));
  for (const { name, stats } of fighterOf(game, { sheet, scars, ailments }).traits.map((id) => RULESET.traits[id])) {
    if (!stats) continue;
    const changed = { ...stages[names.length] };
    stats(changed);
    names.push(name);
    stages.push(changed);
  }
  return (key: keyof Stats) => ({
    unhurt: stages[0][key],
    now: stages[names.length][key],
    causes: names.flatMap((name, place) => {
      const by = stages[place + 1][key] - stages[place][key];
      return by ? `${name} ${signed(by)}` : [];
    }),
  });
}

export function ailmentText({ changes, traits, until, boon }: Ailment) {
  const shifts = STAT_KEYS.flatMap((key) => (changes[key] ? `${signed(changes[key])} ${STAT_NAMES[key]}` : []));
  const term = until === undefined ? 'for one battle' : `until ${dateText({ day: until }).toLowerCase()}`;
  return [
    shifts.length ? `${shifts.join(', ')}.` : '',
    effectOf({ traits }),
    `It lasts ${term}${boon ? '' : ', or until a day’s healing'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function doingOf(game: Game, member: Member) {
  const { fate, captivity, absence } = member;
  if (captivity) return polished(game, `Held by the ${gangOf(game, captivity.by).name}`);
  if (fate !== 'free') return capitalised(fate);
  if (absence) return `${capitalised(absence.why)} until ${dateText({ day: absence.until }).toLowerCase()}`;
  if (isFighting(game, member)) return 'In a fight';
  const plan = planFor(game, member);
  if (plan) return `On the way to ${placeOf(game, plan.place).name}: ${plan.kind.replaceAll('-', ' ')}`;
  const today = weekdayOf(game.campaign);
  return polished(game, jobText(game, member.gang, jobOn(member, today, today)));
}

export const isUnderOrders = (game: Game, member: Member) => underOrders(game, member.gang).includes(member);
