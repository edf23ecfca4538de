// Settlements in which some weapons may not be carried.
import { chanceToPass, checkText, rollCheck } from '../../../campaign/checks';
import { offer } from '../../../campaign/choices';
import { run, toMember } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { itemOf, unstow, valueOfWare, weaponsOn, without } from '../../../campaign/members/kit';
import { handsOf } from '../../../campaign/members/queries';
import { weekOf } from '../../../campaign/state/campaign';
import type { Gang, Ware } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf, rollFor, type Step, setTally } from '../../../campaign/step';
import { groupedBy } from '../../../content/groupedBy';
import { listed } from '../../../content/words';
import { z } from '../../../content/zod';
import { bestLevel, checkOf, type Talent } from './talents';

const STRICT = ['special', 'heavy'];
const LAX = ['heavy'];

/** The kinds of weapon that each bans. */
const LAWS: Record<string, string[]> = {
  gelttown: STRICT,
  'freedom-lift': STRICT,
  'little-gelt': LAX,
  solstar: LAX,
  'throne-city': LAX,
};

const STOPPED_ON = 4;
const FINE_SHARE = 1 / 4;
const BRIBE = 5;
const BRIBERY: Talent = { score: 'fel', skill: 'bribery' };

/** The dearest that it carries. */
function contrabandOn(game: Game, member: Member, place: string): Ware | undefined {
  const isBanned = ({ name }: Ware) => {
    const item = itemOf(game, name);
    return 'hands' in item && LAWS[place]?.includes(item.kind);
  };
  return weaponsOn(member.sheet)
    .filter(isBanned)
    .sort((a, b) => valueOfWare(game, b) - valueOfWare(game, a))[0];
}

/** Forged permits make a stop less likely. Over 6, there is none. */
const stopNeed = (game: Game, gang: Gang) => STOPPED_ON + bestLevel(game, handsOf(game, gang.id), 'forger');

export function lawIn(game: Game, gang: Gang, place: string) {
  if (!Object.hasOwn(LAWS, place)) return;
  const law = `The law here bans ${listed(LAWS[place])} weapons`;
  if (place === gang.home) return `${law}, but not to those who live here.`;
  const armed = handsOf(game, gang.id).filter((member) => contrabandOn(game, member, place));
  const chance = Math.round((100 * Math.max(0, 7 - stopNeed(game, gang))) / 6);
  const names = listed(armed.map(({ sheet }) => sheet.name));
  return `${law}. ${armed.length ? `A party with ${names} in it has a ${chance}% chance of being stopped.` : 'Nobody in the gang carries one.'}`;
}

function stop(step: Step, member: Member, ware: Ware) {
  const check = checkOf(step, member, BRIBERY);
  const value = valueOfWare(step, ware);
  const fine = Math.ceil(FINE_SHARE * value);
  const scope = { gang: member.gang, member: member.id, place: member.place };
  offer(step, scope, `The watch want ${member.sheet.name}’s ${ware.name.toLowerCase()}. What now?`, [
    { label: 'Pay the fine', cost: fine, appeal: -fine, effects: [] },
    {
      label: 'Offer a bribe',
      hint: `${checkText(check)} If it fails, they take the weapon.`,
      cost: BRIBE,
      appeal: -BRIBE - value * (1 - chanceToPass(check)),
      effects: [{ do: 'bribe', weapon: ware.name }],
    },
    { label: 'Hand it over', appeal: -value - BRIBE, effects: [{ do: 'confiscate', weapon: ware.name }] },
  ]);
}

/** Once a week in each settlement, for each gang. */
export function enforceLaws(step: Step) {
  const week = weekOf(step.campaign);
  for (const gang of step.campaign.gangs.filter(({ fallen }) => !fallen)) {
    const armed = handsOf(step, gang.id).filter(
      (member) => member.place !== gang.home && contrabandOn(step, member, member.place),
    );
    for (const [place, [member]] of groupedBy(armed, (each) => each.place)) {
      const ware = contrabandOn(step, member, place);
      if (!ware || gang.tallies[`watched ${place}`] === week) continue;
      setTally(gang, `watched ${place}`, week);
      const [need, total] = [stopNeed(step, gang), rollFor(step, 'D6')];
      const text = `The watch in ${placeOf(step, place).name} ${total < need ? 'pay no heed to' : 'stop'} ${member.sheet.name}.`;
      tell(step, { gang: gang.id, member: member.id }, text, {
        roll: { label: `Stopped on ${need}+`, die: 'D6', total },
      });
      if (total >= need) stop(step, member, ware);
    }
  }
}

export const LAW_EFFECTS = {
  bribe: toMember({ weapon: z.string() }, (step, scope, member, { weapon }) => {
    const upshot = (spare: number) => (spare < 0 ? 'has picked the one honest watchman.' : 'is waved on.');
    if (rollCheck(step, scope, checkOf(step, member, BRIBERY), upshot) < 0)
      run(step, scope, [{ do: 'confiscate', weapon }]);
  }),

  /** One that has been hidden in the stash meanwhile is found there. */
  confiscate: toMember({ weapon: z.string() }, (step, scope, member, { weapon }) => {
    const gang = gangOf(step, scope.gang);
    const slot = weaponsOn(member.sheet).findIndex(({ name }) => name === weapon);
    const stashed = gang.stash.findLastIndex(({ name }) => name === weapon);
    if (slot >= 0) member.sheet = without(member.sheet, slot);
    else if (stashed >= 0) unstow(gang, stashed);
    else return;
    tell(step, scope, `The watch take ${member.sheet.name}’s ${weapon.toLowerCase()}.`, { tone: 'bad', notable: true });
  }),
};
