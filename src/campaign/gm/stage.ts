// A battle that the GM sets up by hand.
import { nameKey } from '../../content/names';
import { nameSchema, parse } from '../../content/parse';
import { isManned, MOST_A_SIDE, sideOf, startFight } from '../fights/fights';
import { tell } from '../journal';
import { placeOf } from '../map/routes';
import { type Fight, type FightSide, fightSchema } from '../state/waiting';
import { gangOf, insist, memberOf, type Step, territoryOf } from '../step';

export interface StagedFight {
  name: string;
  scenario: string;
  place: string;
  level?: string;
  conditions?: string[];
  /** The first is a gang's. A side with no gang needs a name and strangers. */
  sides: [Partial<FightSide> & { gang: string }, Partial<FightSide>];
  /** The second side holds it. It goes to the first side's gang if they win. */
  territory?: string;
  /** A captive of the second side's, who is freed if the first wins. */
  prisoner?: string;
  sporting?: boolean;
}

function sideFrom(step: Step, asked: Partial<FightSide>): FightSide {
  const blank = asked.gang
    ? sideOf(step, asked.gang, [])
    : { gang: null, name: 'Strangers', members: [], strangers: [] };
  const side = { ...blank, ...asked };
  const members = side.members.map((id) => memberOf(step, id));
  const names = [...members.map(({ sheet }) => sheet), ...side.strangers].map(({ name }) => nameKey(name));
  insist(side.name.trim(), 'Each side needs a name.');
  insist(!side.gang || !gangOf(step, side.gang).fallen, `The ${side.name} are finished.`);
  insist(isManned(step, side), `Nobody fights for ${side.name}.`);
  insist(names.length <= MOST_A_SIDE, `A side may be ${MOST_A_SIDE} strong.`);
  insist(new Set(names).size === names.length, `Two who fight for ${side.name} share a name.`);
  for (const { gang, fate, sheet } of members) {
    insist(gang === side.gang, `${sheet.name} is on the wrong side.`);
    insist(fate === 'free', `${sheet.name} is not free to fight.`);
  }
  return side;
}

function prizesOf(step: Step, { territory, prisoner }: StagedFight, [first, second]: Fight['sides']) {
  const holder = territory && territoryOf(step, territory).owner;
  const captive = prisoner ? memberOf(step, prisoner) : undefined;
  insist(
    !holder || (holder === second.gang && holder !== first.gang),
    'The territory at stake must be the defenders’, and the attackers another gang.',
  );
  insist(
    !captive || (captive.gang === first.gang && captive.captivity?.by === second.gang),
    'The prisoner must be one of the attackers’ gang, held by the defenders.',
  );
  return [...(captive ? [{ do: 'free', member: captive.id }] : []), ...(territory ? [{ do: 'seize' }] : [])];
}

export function stage(step: Step, staged: StagedFight) {
  const { name, scenario, place, level, conditions = [], territory, prisoner, sporting } = staged;
  const sides = staged.sides.map((side) => sideFrom(step, side)) as Fight['sides'];
  const [first, second] = sides;
  insist(name.trim(), 'The battle needs a name.');
  insist(!first.members.some((id) => second.members.includes(id)), 'Nobody can fight on both sides.');
  insist(first.name !== second.name, 'The two sides need different names.');
  const { gang } = staged.sides[0];
  const foe = second.gang !== gang && second.gang;
  const scope = { gang, place, party: first.members, ...(foe && { foe }), ...(territory && { territory }) };
  const won = prizesOf(step, staged, sides);
  tell(step, scope, `The GM stages a battle in ${placeOf(step, place).name}.`, { ruling: true });
  startFight(step, scope, {
    name: parse(nameSchema, name),
    scenario,
    conditions,
    sides,
    won,
    ...(level && { level }),
    ...(territory && { turf: true }),
    ...(prisoner && { prisoner }),
    ...(sporting && { sporting }),
  });
  parse(fightSchema, step.campaign.fights.at(-1));
}
