// A campaign on a table top: the rivals sit still, and each command is given exactly the dice that it must use.
import { expect } from 'vitest';
import { found } from '../../../src/campaign/founding';
import { balanceOf } from '../../../src/campaign/ledger';
import { fighterOf } from '../../../src/campaign/members/queries';
import { cloneCampaign } from '../../../src/campaign/state/campaign';
import { submit } from '../../../src/campaign/submit';
import { scriptedDice, seededDice } from '../../../src/rules/dice';
import { CORE_RULES, usualCharter } from '../../../src/ruleset/campaignRules';

const openings = new Map();

export class Table {
  rules;
  campaign;
  /** The journal since the latest command began. */
  told = [];

  constructor({ mode = 'solo', shares = 2, rivalsAct = false, books = [], rules = CORE_RULES } = {}) {
    this.rules = rules;
    const key = `${mode} ${shares} ${books}`;
    const founding = { name: 'Test', mode, seed: 'table', books, gangs: [usualCharter(shares)] };
    if (!openings.has(key)) openings.set(key, found(rules, founding));
    this.campaign = cloneCampaign(openings.get(key));
    if (rivalsAct) return;
    for (const gang of this.campaign.gangs) gang.computer = false;
    for (const member of this.campaign.members) member.rota = member.rota.map(() => null);
  }

  get own() {
    return this.campaign.gangs.at(-1);
  }
  get bank() {
    return balanceOf(this, this.own.id);
  }
  get text() {
    return this.told.map(({ text }) => text).join('\n');
  }
  get stash() {
    return this.own.stash.map(({ name }) => name);
  }
  get choice() {
    return this.campaign.choices[0];
  }
  get fight() {
    return this.campaign.fights[0];
  }
  gang = (id) => this.campaign.gangs.find((gang) => gang.id === id);
  ranks = (id) => this.campaign.members.filter(({ gang }) => gang === id);
  who = (name) => this.campaign.members.findLast(({ sheet }) => sheet.name === name);
  id = (name) => this.who(name).id;
  stats = (name) => fighterOf(this, this.who(name)).stats;
  holdings = (id = this.own.id) => this.campaign.territories.filter(({ owner }) => owner === id);

  /** With `any` for its dice, it takes what it needs from a seed. */
  send(command, dice = []) {
    const before = { ...this.campaign, dice: typeof dice === 'string' ? seededDice(dice) : scriptedDice(dice) };
    const outcome = submit({ rules: this.rules, campaign: before }, command);
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    expect(outcome.campaign.dice.faces ?? [], 'dice left over').toEqual([]);
    this.told = outcome.campaign.journal.slice(before.journal.length);
    this.campaign = outcome.campaign;
    return this;
  }

  refusal = (command) =>
    submit({ rules: this.rules, campaign: { ...this.campaign, dice: seededDice('any') } }, command).refusal;

  pick(label, dice = []) {
    const option = this.choice.options.findIndex((each) => each.label.startsWith(label));
    expect(option, `an option called ${label}`).not.toBe(-1);
    return this.send({ type: 'choose', choice: this.choice.id, option }, dice);
  }

  run = (effects, dice = [], name = 'Vex') =>
    this.send({ type: 'decree', gang: this.own.id, member: this.id(name), text: 'tests', effects }, dice);
  row = (table, total, dice = [], name = 'Vex') => this.run([{ do: 'row', table, total }], dice, name);
  fund = (amount, account = this.own.id) => this.send({ type: 'setBalance', account, amount });

  teach(name, ...skills) {
    const member = this.who(name);
    member.sheet = { ...member.sheet, skills: [...member.sheet.skills, ...skills] };
    return this;
  }

  /** One day, on which these fighters do this job. */
  day(names, job, dice = []) {
    this.send({ type: 'assign', members: names.map(this.id), days: [this.campaign.day % 7], job });
    return this.send({ type: 'endDay' }, dice);
  }

  territory(kind, place = this.own.home) {
    this.send({ type: 'decree', gang: this.own.id, place, text: 'tests', effects: [{ do: 'territory', kind }] });
    return this.campaign.territories.at(-1).id;
  }

  openMarket() {
    this.own.market = { traders: [this.id('Pip')], offers: [], prices: 1 };
    return this;
  }

  /** Everyone ends standing, but for what `showings` says by name. `by` may be a name too. */
  settle({ winner = 0, goal = undefined, ...showings } = {}, dice = []) {
    const { id, sides } = this.fight;
    const everyone = sides.flatMap(({ members, strangers }, side) =>
      [
        ...this.campaign.members.filter((each) => members.includes(each.id)).map(({ sheet }) => sheet),
        ...strangers,
      ].map(({ name }) => ({ side, name })),
    );
    const fighters = everyone.map(({ side, name }) => {
      const { by, ...showing } = showings[name] ?? {};
      const felled = showing.state === 'out' || showing.state === 'down';
      const plain = { state: 'standing', felled, subdued: false, plague: null, wounds: 0, duels: 0, openedCage: false };
      const culprit = by ? everyone.findIndex((other) => other.name === by) : null;
      return { side, name, ...plain, used: [], dropped: [], ...showing, by: culprit };
    });
    return this.send({ type: 'settle', fight: id, report: { winner, goal, rounds: 3, fighters } }, dice);
  }

  /** Nobody gains a rank, so no dice go on advances. */
  maxOut() {
    for (const member of this.campaign.members) member.sheet = { ...member.sheet, experience: 500 };
    return this;
  }

  /** A skirmish between some of the survivors and some of a rival's fighters. */
  skirmish(names, foes, terms = {}) {
    const sides = [
      { gang: this.own.id, members: names.map(this.id) },
      { gang: foes[0].gang, members: foes.map(({ id }) => id) },
    ];
    return this.send(
      { type: 'stage', name: 'Skirmish', scenario: 'skirmish', place: 'west-cirset', sides, ...terms },
      [1],
    );
  }
}
