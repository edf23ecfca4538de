import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../../../src/campaign/checkCampaign';
import { creaturesOf } from '../../../src/campaign/fights/encounters';
import { submit } from '../../../src/campaign/submit';
import { spanOf } from '../../../src/campaign/tables/table';
import { whyNotStage } from '../../../src/match/campaign/rehearsal';
import { resolve } from '../../../src/match/campaign/resolving';
import { setupOf } from '../../../src/match/campaign/staging';
import { campaignRules, USUAL_BOOKS } from '../../../src/ruleset/campaignRules';
import { builtInScenarios } from '../../../src/ruleset/scenarios';
import { Table } from '../support/campaign';
import { forumCampaign } from '../support/forumCampaign';

const forum = () => new Table({ mode: 'gm', rivalsAct: true });
const rulings = (table) => table.told.flatMap(({ ruling, text }) => (ruling ? text : []));

describe('an order', () => {
  test('for a gang with no players is a ruling, on the computer or off it', () => {
    const table = forum();
    const { id, sheet } = table.ranks('bloody-fang')[1];
    const order = { type: 'assign', members: [id], days: [0, 2], job: { kind: 'train' } };
    const written = [`The GM gives the Bloody Fang an order, concerning ${sheet.name}: Train, on day 1 and 3.`];
    expect(rulings(table.send(order))).toEqual(written);
    table.send({ type: 'setComputer', gang: 'bloody-fang', on: false });
    expect(rulings(table)).toEqual(['The GM takes the Bloody Fang off the computer.']);
    expect(rulings(table.send(order))).toEqual(written);
    expect(table.told[0].seenBy).toEqual(['bloody-fang']);
  });

  test('about a captive is its captor’s, and paying the ransom is not', () => {
    const table = forum().fund(50);
    const member = table.id('Pip');
    table.send({ type: 'setFate', member, fate: 'captive', by: 'bloody-fang' });
    expect(rulings(table.send({ type: 'demandRansom', member, amount: 50 }))).toEqual([
      'The GM gives the Bloody Fang an order, concerning Pip: demand ransom.',
    ]);
    expect(rulings(table.send({ type: 'payRansom', member }))).toEqual([]);
  });

  test('of a player’s or of the computer’s own is no ruling', () => {
    const table = forum();
    expect(rulings(table.send({ type: 'assign', members: [table.id('Pip')], days: [0], job: null }))).toEqual([]);
    expect(rulings(table.send({ type: 'endDay' }, 'any'))).toEqual([]);
  });
});

describe('an edit', () => {
  const edit = (table, path, value, label = undefined) => ({
    type: 'edit',
    of: 'member',
    id: table.id('Pip'),
    path,
    value,
    label,
  });

  test('is told in names, and a list by what it gains and loses', () => {
    const table = forum().teach('Pip', 'Dodge');
    expect(table.send(edit(table, ['owner'], table.campaign.players[0].id, 'the player')).text).toBe(
      'The GM changes the player for Pip from Player 2 to Player 1.',
    );
    const skills = table.who('Pip').sheet.skills.with(-1, 'Medic');
    expect(table.send(edit(table, ['sheet', 'skills'], skills)).text).toBe(
      'The GM changes skills for Pip: adds Medic; removes Dodge.',
    );
  });

  test('that makes no sense is refused with its cause', () => {
    const table = forum();
    expect(table.refusal(edit(table, ['sheet', 'stats', 'ws'], 11))).toMatch(
      /^Cannot change ws for Pip: expected .* 10, and not 11$/,
    );
    expect(table.refusal(edit(table, ['owner'], 'p999'))).toBe('That player is not in the fighter’s gang.');
    table.skirmish(['Pip'], [table.ranks('reborn')[1]]);
    expect(table.refusal(edit(table, ['sheet', 'name'], 'Pop'))).toMatch(/cannot be renamed/);
    expect(table.refusal({ type: 'setFate', member: table.id('Pip'), fate: 'dead' })).toMatch(/is in a fight/);
  });

  test('that moves the base moves the gang’s home', () => {
    const table = forum();
    table.send({ type: 'edit', of: 'territory', id: table.own.base, path: ['place'], value: 'east-cirset' });
    expect(table.own.home).toBe('east-cirset');
  });
});

test('a dead leader who is brought back does not unseat the new one', () => {
  const table = forum();
  table
    .send({ type: 'appoint', member: table.id('Pip') })
    .send({ type: 'setFate', member: table.id('Pip'), fate: 'dead' });
  table
    .send({ type: 'appoint', member: table.id('Vex') })
    .send({ type: 'setFate', member: table.id('Pip'), fate: 'free' });
  expect([table.who('Pip').fate, table.who('Pip').sheet.leader, table.who('Vex').sheet.leader]).toEqual([
    'free',
    false,
    true,
  ]);
});

test('a rival is not told which unnoticed gang was given its territory', () => {
  const table = forum();
  const { id } = table.holdings('reborn').at(-1);
  table.send({ type: 'giveTerritory', territory: id, gang: table.own.id });
  expect(table.holdings().map((each) => each.id)).toContain(id);
  expect(table.told.map(({ seenBy, text }) => [seenBy, text.includes(table.own.name)])).toEqual([
    [['reborn'], false],
    [[table.own.id], true],
  ]);
});

test('narration keeps its paragraphs, for those who are to hear it', () => {
  const table = forum().send({ type: 'narrate', text: 'Dark.\n\nDarker.', gangs: ['reborn'] });
  expect(table.told).toMatchObject(['Dark.', 'Darker.'].map((text) => ({ text, ruling: true, seenBy: ['reborn'] })));
  expect(table.refusal({ type: 'narrate', text: ' ' })).toBe('There is nothing to tell yet.');
});

describe('a staged battle', () => {
  const staging = (table, scenario, second, terms = {}) => ({
    name: 'Staged',
    scenario,
    place: 'west-cirset',
    sides: [{ gang: table.own.id, members: [table.id('Vex')] }, second],
    ...terms,
  });
  const rival = (table) => ({ gang: 'reborn', members: [table.ranks('reborn')[1].id] });

  test.each(builtInScenarios())('of $id is fought and settled, or refused with a reason', ({ id, value }) => {
    const refusals = [rival, (table) => creaturesOf(table, ['giant-rat', 'giant-rat'])].map((second) => {
      const table = forum();
      const staged = staging(table, id, second(table));
      const refusal = whyNotStage(table, staged);
      if (refusal) return refusal;
      const { fight } = table.send({ type: 'stage', ...staged }, 'any');
      const { report } = resolve(setupOf(table, fight, true), fight.seed);
      table.send({ type: 'settle', fight: fight.id, report }, 'any');
      expect(table.campaign.aftermaths[0].veterans[0].name).toBe('Vex');
      return undefined;
    });
    expect(refusals).toEqual([
      value.creatures && `${value.name} is fought against creatures or strangers, not a gang.`,
      value.loan && 'Wild creatures have nobody who can drive.',
    ]);
  });

  test('frees its prisoner and hands over its territory when it is won', () => {
    const table = forum().maxOut();
    const [prisoner, territory] = [table.id('Pip'), table.holdings('reborn').at(-1).id];
    const staged = staging(table, 'rescue', rival(table), { prisoner, territory });
    expect(whyNotStage(table, staged)).toMatch(/^The prisoner must be/);
    table.send({ type: 'setFate', member: prisoner, fate: 'captive', by: 'reborn' });
    expect(whyNotStage(table, { ...staged, scenario: 'raid' })).toBe('Raid has no cage for a prisoner.');
    expect(whyNotStage(table, { ...staged, territory: table.own.base })).toMatch(/must be the defenders’/);
    table.send({ type: 'stage', ...staged }, 'any');
    expect(setupOf(table, table.fight, true).sides[0].fighters.map(({ name }) => name)).toEqual(['Vex', 'Pip']);
    table.settle({}, 'any');
    expect([table.who('Pip').fate, table.holdings().some(({ id }) => id === territory)]).toEqual(['free', true]);
  });
});

test('the GM may choose any row of any table, and the campaign is still sound', async () => {
  const game = forumCampaign(await campaignRules(USUAL_BOOKS), { books: USUAL_BOOKS });
  const { id: member, gang } = game.campaign.members.at(-1);
  const refused = new Set();
  for (const [table, { rows }] of Object.entries(game.rules.tables))
    for (const row of rows) {
      const outcome = submit(game, { type: 'rollTable', table, gang, member, total: spanOf(row).least });
      if ('refusal' in outcome) refused.add(`${table}: ${outcome.refusal}`);
      else checkCampaign({ ...game, ...outcome });
    }
  expect([...refused]).toEqual([]);
});

test('a finished gang comes back when the GM frees one of it', () => {
  const table = new Table({ mode: 'gm' });
  const { id } = table.own;
  const members = table.ranks(id).map((member) => member.id);
  const state = () => [table.campaign.gangs.find((gang) => gang.id === id).fallen, table.campaign.ending?.won];
  for (const member of members) table.send({ type: 'setFate', member, fate: 'dead' });
  expect(state()).toEqual([true, false]);
  table.send({ type: 'setFate', member: members[0], fate: 'free' });
  table.send({ type: 'grantTerritory', gang: id, kind: 'slag', place: 'west-cirset' }).send({ type: 'endDay' });
  expect(state()).toEqual([false, undefined]);
});
