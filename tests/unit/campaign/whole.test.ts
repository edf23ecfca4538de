// Campaigns from end to end: by real battles, and under a hail of random commands.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { startBattle } from '../../../src/battle/battle';
import { checkCampaign } from '../../../src/campaign/checkCampaign';
import { JOBS } from '../../../src/campaign/days/jobs';
import { MOST_A_SIDE, whyNotYet } from '../../../src/campaign/fights/fights';
import { found } from '../../../src/campaign/founding';
import { itemsOf } from '../../../src/campaign/members/kit';
import { campaignSchema } from '../../../src/campaign/state/campaign';
import { PLAN_KINDS } from '../../../src/campaign/state/waiting';
import { submit } from '../../../src/campaign/submit';
import { parse } from '../../../src/content/parse';
import { resolve } from '../../../src/match/campaign/resolving';
import { setupOf } from '../../../src/match/campaign/staging';
import { playUnattended } from '../../../src/match/campaign/unattended';
import { audit } from '../../../src/replay/verify';
import { seededDice } from '../../../src/rules/dice';
import { campaignRules, USUAL_BOOKS, usualCharter } from '../../../src/ruleset/campaignRules';
import { RULESET } from '../../../src/ruleset/ruleset';
import { Table } from '../support/campaign';

const rules = await campaignRules(USUAL_BOOKS);
const reloaded = (campaign) => parse(campaignSchema, JSON.parse(JSON.stringify(campaign)));

describe('a campaign that the computer plays', () => {
  test('fights real battles that verify, grows its gangs, and balances its ledger', () => {
    const records = [];
    const game = playUnattended(rules, {
      weeks: 3,
      seed: 'whole',
      books: USUAL_BOOKS,
      onBattle: (record) => records.push(record),
    });
    const { aftermaths, ledger } = game.campaign;
    checkCampaign({ rules, campaign: reloaded(game.campaign) });
    expect(records.length).toBe(aftermaths.length);
    const { obstacle, difference } = audit(RULESET, records[0]);
    expect([obstacle, difference]).toEqual([undefined, undefined]);
    expect(
      aftermaths
        .flatMap(({ veterans }) => veterans.flatMap(({ earned }) => earned))
        .some(({ why }) => /^Took out/.test(why)),
    ).toBe(true);
    for (const { id } of game.campaign.gangs)
      expect(ledger.some(({ to, why }) => to === id && /^Income/.test(why))).toBe(true);
  });
});

describe('a fight', () => {
  test('carries injuries into the battle, and reports what was thrown', () => {
    const table = new Table().row('serious-injury', 25, [], 'Sable').row('serious-injury', 86, [], 'Sable');
    table.skirmish(['Sable', 'Vex', 'Deacon'], table.ranks('reborn'));
    const setup = setupOf(table, table.fight, true);
    expect(setup.sides[0].fighters[2]).toMatchObject({
      name: 'Sable',
      stats: { t: 3 },
      traits: expect.arrayContaining(['horrible-scars']),
    });
    const outcomes = ['a', 'b', 'c', 'd'].map((seed) => resolve(setup, seed));
    const threw = ({ record }) =>
      record.entries.some(({ events }) => events.some((event) => event.type === 'expended' && event.fighter === 2));
    expect(outcomes.some(threw)).toBe(true);
    for (const outcome of outcomes)
      expect(outcome.report.fighters[2].used.includes('frag-grenade')).toBe(threw(outcome));
  });

  test.each(['raid', 'assault', 'rescue', 'hit-and-run', 'shoot-out', 'scavenger-hunt', 'skirmish'])(
    'that is a %s has room for the largest sides in every settlement',
    (scenario) => {
      const table = new Table();
      const strangers = (name) => ({
        gang: null,
        name,
        members: [],
        strangers: Array.from({ length: MOST_A_SIDE }, (_, place) => ({
          ...table.who('Pip').sheet,
          name: `${name} ${place}`,
        })),
      });
      for (const level of new Set(rules.sector.places.map((place) => place.level))) {
        const fight = { scenario, level, conditions: [], seed: '1', sides: [strangers('A'), strangers('B')] };
        expect(startBattle(RULESET, setupOf(table, fight, true), seededDice('1')).battle.world.round).toBe(1);
      }
    },
  );
});

describe.each(['solo', 'gm'])('random commands in a %s campaign', (mode) => {
  const SEEDS = Number(process.env.CAMPAIGN_SEEDS ?? 2);
  test.each([...Array(SEEDS).keys()])('never break it, and a reloaded twin goes the same way: seed %i', (seed) => {
    const random = seedrandom.alea(`${mode} ${seed}`);
    const any = (items) => items[Math.floor(random() * items.length)];
    const second = { ...usualCharter(1), name: 'Ash Rats', home: 'south-cirset' };
    second.shares = [{ ...second.shares[0], name: 'Third' }];
    const gangs = mode === 'gm' ? [usualCharter(), second] : [usualCharter()];
    let campaign = found(rules, { name: 'Hail', mode, seed: String(seed), books: USUAL_BOOKS, gangs });

    function reportFor({ sides }) {
      const names = sides.flatMap(({ members, strangers }, side) =>
        [...campaign.members.filter(({ id }) => members.includes(id)).map(({ sheet }) => sheet), ...strangers].map(
          ({ name }) => ({ side, name }),
        ),
      );
      const fighters = names.map((fighter) => ({
        ...fighter,
        state: any(['standing', 'standing', 'standing', 'down', 'out', 'fled']),
        felled: random() < 0.5,
        by: Math.floor(random() * names.length),
        subdued: random() < 0.1,
        plague: any([null, null, null, null, null, null, 'sick', 'turned']),
        wounds: 1,
        duels: 0,
        openedCage: false,
        used: [any(['frag-grenade', 'solid-slug', 'extra-ammo'])],
        dropped: [{ id: 'sword', to: 0 }],
      }));
      return { winner: any([0, 0, 1, null]), goal: any([undefined, 'loot', 'wreck', 'seize']), rounds: 1, fighters };
    }

    function command() {
      const { members, territories, players, choices, fights, plans, ending } = campaign;
      const own = any(campaign.gangs.filter(({ survivors }) => survivors));
      const ours = members.filter(({ gang }) => gang === own.id);
      const [gang, member, foe, place] = [own.id, any(ours)?.id, any(campaign.gangs).id, any(rules.sector.places).id];
      const captive = any(members.filter(({ captivity }) => captivity))?.id;
      const territory = any(random() < 0.5 ? territories : territories.filter(({ owner }) => owner === gang))?.id;
      const kind = any(Object.keys(JOBS));
      const aim = { collect: { territory }, guard: { territory }, travel: { place }, scout: { gang: foe } }[kind];
      const party = ours.flatMap(({ id, fate }) => (fate === 'free' && random() < 0.5 ? id : []));
      const [item, stashed, small] = [
        any(itemsOf({ rules })).id,
        Math.floor(random() * own.stash.length),
        any([0, 1, undefined]),
      ];
      const fight = fights.find((each) => !whyNotYet({ campaign }, each));
      if (ending && !ending.playsOn) return { type: 'playOn' };
      if (fight && random() < 0.5) return { type: 'settle', fight: fight.id, report: reportFor(fight) };
      if (choices.length && random() < 0.4) return { type: 'choose', choice: any(choices).id, option: small };
      return any([
        ...Array(5).fill({ type: 'endDay' }),
        ...Array(4).fill({ type: 'assign', members: party, days: [campaign.day % 7], job: { kind, ...aim } }),
        ...Array(2).fill({
          type: 'plan',
          gang,
          kind: any(PLAN_KINDS),
          party,
          foe,
          territory,
          captive,
          stake: 10,
          scripted: true,
        }),
        ...Array(2).fill({ type: 'rollTable', gang, member, table: any(Object.keys(rules.tables)) }),
        { type: 'callOff', plan: any(plans)?.id },
        { type: any(['suggestJobs', 'sameAsLastWeek', 'buyPardon', 'visitInformant']), gang },
        { type: 'setBalance', account: gang, amount: any([0, 600, 600]) },
        { type: 'buy', gang, item, member, slot: small },
        { type: 'buyRare', gang, offer: any(own.market?.offers ?? [])?.id },
        { type: any(['sell', 'use']), gang, stashed },
        { type: 'give', member, stashed, slot: small },
        { type: 'take', member, carried: any([0, 1, 2, 3]), fitting: any([0, undefined, undefined]) },
        { type: 'fitBionic', member, item: any(['bionic-arm', 'bionic-leg', 'servo-claw', 'misc-bionic-implant']) },
        { type: 'hire', gang, profile: any(['juve', 'ganger', 'heavy', 'ratskin-scout']) },
        { type: any(['challenge', 'dismiss']), member },
        { type: 'vote', player: any(players).id, member },
        { type: any(['demandRansom', 'payRansom', 'release', 'enslave', 'execute']), member: captive, amount: 30 },
        { type: 'moveBase', territory },
        { type: 'askSloan', gang, foe },
        { type: 'holdRolls', on: mode === 'gm' && random() < 0.3 },
        random() < 0.1 ? { type: 'askToJoin', gang, host: foe } : { type: 'endDay' },
        random() < 0.05 ? { type: 'leave', player: any(players).id, stay: random() < 0.5 } : { type: 'endDay' },
      ]);
    }

    const stuck = [];
    for (let step = 0; step < 500; step++) {
      const given = command();
      const frozen = step % 25 ? null : JSON.stringify(campaign);
      const outcome = submit({ rules, campaign }, given);
      if (frozen) {
        expect(JSON.stringify(campaign)).toBe(frozen);
        expect(JSON.parse(JSON.stringify(submit({ rules, campaign: reloaded(campaign) }, given)))).toEqual(
          JSON.parse(JSON.stringify(outcome)),
        );
        checkCampaign({ rules, campaign });
      }
      const mustGoThrough =
        given.type === 'settle' ||
        (given.type === 'choose' && given.option === undefined) ||
        (given.type === 'endDay' && !campaign.fights.length && !campaign.choices.length);
      if (outcome.refusal && mustGoThrough) stuck.push(`${given.type}: ${outcome.refusal}`);
      campaign = outcome.campaign ?? campaign;
    }
    expect(stuck).toEqual([]);
    expect(campaign.day).toBeGreaterThan(14);
    expect(campaign.journal.filter(({ text }) => /undefined|NaN|\[object|\{\w+\}/.test(text))).toEqual([]);
  });
});
