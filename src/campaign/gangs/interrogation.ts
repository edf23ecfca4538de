// Questioning a captive. The core book has no such rule, so it is a command only where a book adds it.

import { bestOf, checkFor, rollCheck } from '../checks';
import { attempt } from '../computer/attempt';
import { run } from '../effects/run';
import { edgeOn } from '../hooks';
import { holdingsOf, knowsOf } from '../map/territories';
import { captivesOf, handsOf, statOf } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step, setTally } from '../step';
import { resent } from './standing';

export const jailersOf = (game: Game, { captivity }: Member) => handsOf(game, captivity?.by ?? '');

/** By whoever is best at it. A book finds the captive's id among the scope's values. */
export const interrogationOf = (game: Game, captive: Member) =>
  bestOf(
    jailersOf(game, captive).map((member) => {
      const scope = { gang: member.gang, member: member.id, values: { captive: captive.id } };
      return checkFor(member, 'Leadership', statOf(game, member, 'ld') + edgeOn(game, scope, 'interrogation'));
    }),
  );

export function whyNotQuestion(game: Game, captive: Member) {
  const { captivity, sheet, tallies, gang } = captive;
  if (!captivity) return `${sheet.name} is not a captive.`;
  if (tallies.questioned === weekOf(game.campaign)) return `${sheet.name} has been questioned this week.`;
  const captor = gangOf(game, captivity.by);
  const isSecret =
    holdingsOf(game, gang).some((territory) => !knowsOf(game, captor, territory)) ||
    game.campaign.plans.some((plan) => plan.gang === gang && !captor.knows.includes(plan.id));
  if (!isSecret) return `${sheet.name} knows nothing that the gang does not.`;
}

export function interrogate(step: Step, command: { member: string }) {
  const captive = memberOf(step, command.member);
  refuseFor(whyNotQuestion(step, captive));
  const check = interrogationOf(step, captive);
  insist(check, 'Nobody is free to ask the questions.');
  const [scope, { name }] = [{ gang: check.member.gang, foe: captive.gang }, captive.sheet];
  setTally(captive, 'questioned', weekOf(step.campaign));
  resent(gangOf(step, captive.gang), scope.gang, 1);
  const upshot = (spare: number) => (spare < 0 ? `gets nothing out of ${name}.` : `makes ${name} talk.`);
  if (rollCheck(step, scope, check, upshot) >= 0) run(step, scope, [{ do: 'uncover' }, { do: 'spy' }]);
}

export function questionCaptives(step: Step, gang: Gang, prepare?: (captive: Member) => void) {
  for (const captive of captivesOf(step, gang.id)) {
    if (prepare) attempt(() => prepare(captive));
    attempt(() => interrogate(step, { member: captive.id }));
  }
}
