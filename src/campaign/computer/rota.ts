// A sensible week of jobs, for the computer's gangs and for a player who asks. It rolls nothing.
import { whyNotJob } from '../days/jobs';
import { grudgeOf, rivalsOf } from '../gangs/standing';
import { daysBetween, GELTTOWN } from '../map/routes';
import { holdingsOf, isDrained, knowsOf, roomIn } from '../map/territories';
import { hasHands, mightOf, statOf, worthOf } from '../members/queries';
import { weekdayOf, weekOf } from '../state/campaign';
import type { Gang } from '../state/gang';
import { type Job, type Member, WEEK } from '../state/member';
import type { Game } from '../step';

/** A party worth less than this stays out of the dark. */
const BOLD_MIGHT = 700;
const PARTY = 5;
const TERRITORIES_A_HEAD = { survivors: 1.5, rivals: 0.8 };

/** The rival that it most wants to hurt. */
const enemyOf = (game: Game, gang: Gang) =>
  rivalsOf(game, gang)
    .filter(({ id }) => grudgeOf(gang, id) > 0)
    .sort((a, b) => grudgeOf(gang, b.id) - grudgeOf(gang, a.id))
    .at(0);

function suggestedRotas(game: Game, gang: Gang, members: readonly Member[]) {
  const { campaign, rules } = game;
  const [today, week] = [weekdayOf(campaign), weekOf(campaign)];
  const gangers = members.filter((member) => hasHands(game, member) && !member.absence);
  const rotas = new Map(members.map((member) => [member, member.rota.map((job, day) => (day < today ? job : null))]));
  const isFree = (member: Member, from: number, days: number) =>
    from + days <= WEEK &&
    !rotas
      .get(member)
      ?.slice(from, from + days)
      .some(Boolean);

  /** The first days on which they are all free. A far place takes the days before it too. */
  function book(party: readonly Member[], job: Job, place: string, from = today) {
    const days = daysBetween(game, gang.home, place);
    const start = [...Array(WEEK).keys()].find(
      (day) => day >= from && party.every((member) => isFree(member, day, days)),
    );
    if (start === undefined || !party.length || whyNotJob(game, party[0], job)) return false;
    for (const member of party)
      for (let day = 0; day < days; day++)
        (rotas.get(member) as Member['rota'])[start + day] = day < days - 1 ? { kind: 'travel', place } : job;
    return true;
  }

  const hands = gangers.filter(
    ({ id, sheet }) => id !== campaign.nemesis && (gang.survivors || !sheet.leader || gangers.length < 3),
  );
  const humblest = hands.toSorted((a, b) => worthOf(game, a) - worthOf(game, b));
  const loadOf = (member: Member) => rotas.get(member)?.filter(Boolean).length ?? 0;
  const errand = (job: Job, place: string, from = today, among = humblest) =>
    among.toSorted((a, b) => loadOf(a) - loadOf(b)).some((member) => book([member], job, place, from));

  for (const member of gangers)
    if (member.ailments.some(({ boon }) => !boon)) book([member], { kind: 'heal' }, gang.home);

  const party = humblest.toReversed().slice(0, PARTY);
  const holdings = holdingsOf(game, gang.id);
  const [site] = rules.sector.places
    .filter(
      ({ id, region }) =>
        roomIn(game, id) && (region === 'free' || id === gang.home) && daysBetween(game, gang.home, id) === 1,
    )
    .sort((a, b) => Number(b.id === gang.home) - Number(a.id === gang.home));
  const isBold = mightOf(game, party) >= BOLD_MIGHT;
  const isItsTurn = gang.survivors || (week + campaign.gangs.indexOf(gang)) % 4 === 0;
  const wantsLand = holdings.length < TERRITORIES_A_HEAD[gang.survivors ? 'survivors' : 'rivals'] * gangers.length;
  if (site && (!gang.base || (isBold && isItsTurn && wantsLand))) {
    book(party, { kind: 'search', place: site.id }, site.id, today + 1);
    if (gang.survivors && holdings.length < 4) book(party, { kind: 'search', place: site.id }, site.id, today + 4);
  }

  for (const territory of holdings.filter((each) => !isDrained(game, each)))
    errand({ kind: 'collect', territory: territory.id }, territory.place);
  if (!gang.outlaw && (gang.survivors || week % 3 === 0)) errand({ kind: 'trade' }, GELTTOWN, today + 2);
  const enemy = enemyOf(game, gang);
  const isNear = enemy && daysBetween(game, gang.home, enemy.home) === 1;
  if (enemy && isNear && holdingsOf(game, enemy.id).some((territory) => !knowsOf(game, gang, territory))) {
    const sharpest = humblest.toSorted((a, b) => statOf(game, b, 'i') - statOf(game, a, 'i')).slice(0, 2);
    errand({ kind: 'scout', gang: enemy.id }, enemy.home, today, sharpest);
  }
  if (gang.survivors) for (const day of [3, 5]) errand({ kind: 'scavenge' }, gang.home, day);
  else if (isItsTurn) errand({ kind: 'scavenge' }, gang.home, 3);
  return rotas;
}

export function planWeek(game: Game, gang: Gang, members: readonly Member[]) {
  for (const [member, rota] of suggestedRotas(game, gang, members)) {
    member.rota = rota;
    member.errand = null;
  }
}
