// Any command that a campaign's books have. A handler reads only its own fields, so one set of them serves nearly all.
import { contractsFor } from '../../src/books/dark-millennium/campaign/contracts';
import { ASPECTS } from '../../src/books/settlement-week/battle/jobs';
import { SCARS } from '../../src/campaign/pasting/injuries';
import { PLAN_KINDS } from '../../src/campaign/state/waiting';
import { STAT_KEYS } from '../../src/gang/advances';
import { fighterOfProfile } from '../../src/gang/profiles';
import { concernsFighter } from '../../src/present/campaign/tables';
import { usualCharter } from '../../src/ruleset/campaignRules';
import { RULESET } from '../../src/ruleset/ruleset';
import { builtInScenarios } from '../../src/ruleset/scenarios';
import { ODD_NUMBERS, ODD_TEXTS } from './mutations';

/** The first three are sent by the game itself, and the rest would soon leave nobody to give orders to. */
const NEVER = ['settle', 'engage', 'decree', 'endDay'];
const SELDOM = ['setFate', 'dismiss', 'leave', 'charter', 'stage', 'giveTerritory', 'setComputer', 'askToJoin'];
const OFTEN = ['assign', 'assign', 'assign', 'rollTable', 'rollTable', 'edit', 'edit', 'choose', 'buy', 'give'];
const JOBS = ['guard', 'search', 'scavenge', 'wastes', 'trade', 'trade', 'trade', 'train', 'heal'];

export function anyOrder(chance, { campaign, rules }) {
  const { one, oneIn, below, some } = chance;
  const { market } = rules;
  const idOf = (items) => one(items)?.id ?? 'gone';
  const mostly = (usual, odd) => (oneIn(8) ? one(odd) : usual);
  const gang = mostly(one(campaign.gangs.filter(({ survivors }) => survivors)), campaign.gangs);
  const own = campaign.members.filter((member) => member.gang === gang.id);
  const captives = campaign.members.filter(({ captivity }) => captivity);
  const member = mostly(one(own), campaign.members) ?? one(campaign.members);
  const [foe, territory, player] = [campaign.gangs, campaign.territories, campaign.players].map(idOf);
  const place = idOf(rules.sector.places);
  const amount = mostly(below(200), ODD_NUMBERS);
  const name = mostly(`Name ${below(50)}`, ODD_TEXTS);
  const item = one(one([market.weapons, market.gear, market.armour, market.ammo])).name;
  const sheet = fighterOfProfile(one(market.profiles), undefined, { name: `Stranger ${below(50)}` });
  const party = some(own).map(({ id }) => id);
  const table = one(Object.keys(rules.tables));
  const purse = oneIn(4) ? player : undefined;
  const common = {
    ...{ gang: gang.id, member: member.id, members: party, party, foe, by: foe, host: foe, territory, player, purse },
    ...{ place, amount, item, gun: item, sheet, text: name, account: one([gang.id, player]) },
    ...{ from: one([gang.id, player]), to: one([foe, player]), on: oneIn(2), stay: oneIn(2), searches: oneIn(2) },
    ...{ stashed: below(gang.stash.length + 1), carried: below(4), slot: below(2), lot: below(2), option: below(3) },
    ...{ choice: idOf(campaign.choices), fight: idOf(campaign.fights), plan: idOf(campaign.plans), total: below(13) },
    aspect: one(ASPECTS),
    contract: idOf(contractsFor({ campaign, rules }, gang)),
    offer: idOf(gang.market?.offers ?? []),
    profile: one(market.profiles.filter(({ origin }) => origin === 'hire')).id,
    fate: one(['free', 'free', 'captive', 'captive', 'dead', 'gone']),
    craft: one(market.gear.filter(({ kind }) => kind === 'craft')).id,
    cures: one([undefined, one(member.scars)]),
  };
  const edits = [
    ['gang', gang.id, ['stash'], [...gang.stash, { name: item, with: [] }]],
    ['gang', gang.id, [one(['noticed', 'outlaw'])], oneIn(2)],
    ['gang', gang.id, one([['heat'], ['grudges', foe], ['bounty', 'fighter']]), amount],
    ['gang', gang.id, ['base'], territory],
    ['gang', gang.id, ['name'], name],
    ['member', member.id, ['sheet', one(['name', 'role'])], name],
    ['member', member.id, ['sheet', 'stats', one(STAT_KEYS)], mostly(below(11), ODD_NUMBERS)],
    ['member', member.id, ['sheet', 'experience'], amount],
    ['member', member.id, ['sheet', 'skills'], [...member.sheet.skills, one(market.skills).name]],
    ['member', member.id, ['sheet', 'weapons'], [...member.sheet.weapons, one(market.weapons).name]],
    ['member', member.id, ['scars'], [...member.scars, one(SCARS)]],
    ['member', member.id, ['ailments'], [{ name, changes: { [one(STAT_KEYS)]: below(11) - 5 }, until: amount }]],
    ['member', member.id, ['place'], place],
    ['member', member.id, ['owner'], one([null, player])],
    ['territory', territory, ['kind'], idOf(rules.territories)],
    ['territory', territory, ['place'], place],
  ];
  const captive = { member: idOf(captives) };
  const particular = {
    ...{ demandRansom: captive, payRansom: captive, release: captive, enslave: captive, execute: captive },
    ...{ interrogate: captive, soften: captive, hire: { name }, grantTerritory: { kind: idOf(rules.territories) } },
    edit: Object.fromEntries(one(edits).map((value, at) => [['of', 'id', 'path', 'value'][at], value])),
    assign: {
      days: some([0, 1, 2, 3, 4, 5, 6]).filter((day) => day >= campaign.day % 7),
      job: mostly({ kind: one(JOBS) }, [
        null,
        { kind: 'collect', territory },
        { kind: 'scout', gang: foe },
        { kind: 'travel', place },
      ]),
    },
    plan: { kind: one(PLAN_KINDS), captive: captive.member, stake: amount, unsanctioned: oneIn(2), scripted: oneIn(2) },
    rollTable: {
      table,
      total: undefined,
      member: concernsFighter(rules.tables[table]) || oneIn(2) ? member.id : undefined,
    },
    join: { share: { ...usualCharter(3).shares[2], name }, player: undefined },
    charter: { charter: { ...usualCharter(1), name, home: place } },
    stage: {
      name,
      scenario: idOf(builtInScenarios()),
      conditions: some(RULESET.conditions, 6),
      territory: mostly(undefined, [territory]),
      sides: [
        { gang: gang.id, members: party },
        oneIn(2)
          ? { name: 'Strangers', strangers: [sheet] }
          : { gang: foe, members: campaign.members.flatMap(({ id, gang }) => (gang === foe ? id : [])).slice(0, 3) },
      ],
    },
  };
  const type = one([
    ...Object.keys(rules.commands).filter((each) => !NEVER.includes(each) && (!SELDOM.includes(each) || oneIn(3))),
    ...OFTEN,
  ]);
  return { type, ...particular[type], ...common, ...particular[type] };
}
