// What a battle leaves on those who fought it.
import { offer } from '../choices';
import { capture } from '../gangs/captives';
import { edgeOn } from '../hooks';
import { tell } from '../journal';
import { ail, die, injure } from '../members/harm';
import { hasHands } from '../members/queries';
import type { Scope } from '../state/effect';
import { type Member, WEEK } from '../state/member';
import type { Fight } from '../state/waiting';
import { gangOf, rollFor, type Step } from '../step';
import type { Report, Showing } from './report';

const SICK_DAYS = 4;
/** The ailment of anyone who has had to roll for a serious injury. */
export const BATTERED = 'Battered';

export const medicToken = (fight: string) => `medic ${fight}`;

function catchPlague(step: Step, scope: Scope, member: Member, plague: Showing['plague']) {
  const { name } = member.sheet;
  if (plague === 'sick') {
    ail(member, { name: 'Sick with plague', changes: { t: -1 }, traits: [], until: step.campaign.day + SICK_DAYS });
    tell(step, scope, `${name} is sick with the plague: −1 Toughness for ${SICK_DAYS} days.`, { tone: 'bad' });
  }
  if (plague !== 'turned') return;
  offer(step, scope, `${name} is turning into a plague zombie. What is to be done?`, [
    {
      label: 'Cut it out',
      hint: 'Three rolls for serious injury, none of which can kill.',
      effects: [{ do: 'roll', table: 'serious-injury', times: 3, without: ['dead', 'captured', 'multiple'] }],
    },
    {
      label: 'A clean end',
      hint: 'The fighter dies, and the gang keeps the kit.',
      effects: [{ do: 'note', text: '{name} takes the easy way out.', tone: 'dire' }, { do: 'die' }],
    },
  ]);
}

/** One who is still Down at the end is seriously injured half of the time. */
function isBadlyHurt(step: Step, scope: Scope, { state, name }: Showing) {
  if (state !== 'down') return state === 'out';
  const total = rollFor(step, 'D6');
  const need = Math.max(2, 4 - edgeOn(step, scope, 'recovery'));
  const text = total >= need ? `${name} gets up with nothing worse than bruises.` : `${name} does not get up.`;
  tell(step, scope, text, { roll: { label: `Still Down: unharmed on ${need}+`, die: 'D6', total } });
  return total < need;
}

export function seeToCasualty(
  step: Step,
  scope: Scope,
  fight: Fight,
  report: Report,
  member: Member,
  showing: Showing,
) {
  const { campaign } = step;
  const victor = report.winner === null ? null : fight.sides[report.winner].gang;
  const captor = !fight.sporting && victor !== member.gang && hasHands(step, member) ? victor : null;
  const keeper = report.winner === null ? member.gang : victor;
  const isNemesis = member.id === campaign.nemesis;
  const mayBeTaken = captor && (!isNemesis || gangOf(step, captor).survivors);
  const isFallen = ({ state }: Showing) => state === 'out' || state === 'down';
  // There is nobody to carry off the wounded of a side that was wiped out, and nowhere to take those of a stormed base.
  const isAtMercy =
    report.fighters.every((other) => other.side !== showing.side || isFallen(other)) ||
    (fight.scenario === 'assault' && report.winner === 0 && report.goal !== 'loot');
  const isTaken = isNemesis ? showing.state === 'out' : isAtMercy && isFallen(showing) && member.sheet.named;
  // His end belongs to the survivors.
  if (showing.slain && !fight.sporting && (!isNemesis || mayBeTaken)) {
    tell(step, scope, `${showing.name} ${showing.slain}`, { tone: 'dire', notable: true });
    return die(step, scope, member, showing.destroyed ? null : keeper);
  }
  if (mayBeTaken && (showing.subdued || isTaken)) {
    if (showing.state === 'out' && !showing.unharmed) injure(step, scope, member, { without: ['dead', 'captured'] });
    return capture(step, scope, member, captor);
  }
  if (showing.unharmed) return tell(step, scope, `${showing.name} comes round with a sore head, and nothing worse.`);
  if (showing.state === 'out' && !member.sheet.named && hasHands(step, member)) {
    tell(step, scope, `${showing.name} is killed.`, { tone: 'dire' });
    return die(step, scope, member, keeper);
  }
  if (isBadlyHurt(step, scope, showing)) {
    const second = { cause: 'Medic', token: medicToken(fight.id), spares: 'dead' };
    injure(step, scope, member, { without: mayBeTaken ? [] : ['captured'], second });
    if (member.fate !== 'dead' && hasHands(step, member))
      ail(member, { name: BATTERED, changes: { t: -1 }, traits: [], until: campaign.day + WEEK });
  }
  if (member.fate === 'free') catchPlague(step, scope, member, showing.plague);
}
