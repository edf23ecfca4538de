import { InputError, within, withinAsync } from '../content/inputError';
import { parseJson, withoutFences } from '../content/json';
import { counted } from '../content/words';
import { explainFate } from '../present/glossary/rewording';
import type { Reason } from '../present/guide/odds/reasons';
import { fightSheet, strikeSheet } from '../present/guide/odds/sheets';
import { planWhatIf } from '../present/oddsCase';
import type { WhatIf } from '../present/whatIf';
import { summariseOdds } from '../present/whatIf';
import { FATES } from '../rules/body';
import { ATTACKER } from '../rules/sequence/sequence';
import { battleBooksIn, rulesUnder } from '../ruleset/books/inForce';
import { ownPacks } from '../ruleset/books/library';
import { booksIn, openBooks } from '../ruleset/books/openGang';
import { type BookOptions, booksAsked } from './books';
import { exactPercent, print, printJson, printTable, showProgress } from './output';
import { readText } from './readInput';

const MAX_CASES = 10_000;

/** One JSON value, or one object on each line. */
function readCases(text: string): unknown {
  const lines = [
    ...withoutFences(text)
      .split(/\r\n|\r|\n/)
      .entries(),
  ].filter(([, line]) => !/^\s*(#|\/\/|$)/.test(line));
  const oneEach = lines.length > 1 && /^\{.*\}$/.test(lines[0][1].trim());
  return oneEach ? lines.map(([index, line]) => parseJson(line, index + 1)) : parseJson(text);
}

/** A case may come wrapped with its expected result, as `{ case, odds }`. */
const unwrapped = (entry: unknown) => (entry instanceof Object && 'case' in entry ? entry.case : entry);

const reasonText = (reasons: readonly Reason[]) => reasons.map(({ label, value }) => `${label} ${value}`).join('; ');

/** The numbers behind the outcomes, as a GM would quote them. */
function printWorking({ attack, wider }: WhatIf) {
  if (!attack.fight) {
    const { steps, reasons } = strikeSheet(attack, wider);
    print(
      steps.map(({ name, need, chance }) => (need ? `${name} ${need} (${exactPercent(chance)})` : name)).join(', '),
    );
    return print(reasonText(reasons));
  }
  for (const [role, { diceCount, bonus, parries, wins, blows }] of fightSheet(attack).corners.entries()) {
    const facts = [
      counted(diceCount, 'die', 'dice'),
      reasonText(bonus),
      counted(parries, 'parry', 'parries'),
      ...blows.map(({ weapon, figures }) => `${weapon}: ${figures.toLowerCase()}`),
    ];
    print(`${role === ATTACKER ? 'Attacker' : 'Target'} wins ${exactPercent(wins)}: ${facts.join('; ')}`);
  }
}

export async function odds(path: string, { json, ...options }: BookOptions & { json?: boolean }) {
  const asked = await booksAsked(options);
  const data = within(path, () => readCases(readText(path)));
  const many = Array.isArray(data);
  const cases = many ? data : [data];
  if (cases.length > MAX_CASES)
    throw new InputError(`${path}: ${cases.length} cases is over the limit of ${MAX_CASES}`);
  async function plan(data: unknown) {
    const own = booksIn(data);
    const books = own ? [...(await openBooks(own)), ...ownPacks().map(({ id }) => id)] : asked;
    return { ...planWhatIf(data, books), rules: rulesUnder(battleBooksIn(books)) };
  }
  const attacks: (WhatIf & { rules: string[] })[] = [];
  for (const [index, entry] of cases.entries())
    attacks.push(await withinAsync(many ? `${path}: case ${index + 1}` : path, () => plan(unwrapped(entry))));
  const results = attacks.map((attack, index) => {
    const result = summariseOdds(attack);
    showProgress(index + 1, attacks.length, 'cases');
    return result;
  });
  if (json) return printJson(many ? results : results[0]);
  for (const [index, { target, attacker }] of results.entries()) {
    const { volley } = attacks[index].attack;
    print(
      `${many ? `${index ? '\n' : ''}Case ${index + 1}: ` : ''}${volley ? `${volley.strike.cause} shot` : 'Fight'}`,
    );
    printWorking(attacks[index]);
    const columns = attacker ? [target, attacker] : [target];
    printTable([
      ['', ...['Target', 'Attacker'].slice(0, columns.length)],
      ...FATES.map((fate) => [
        explainFate(fate, attacks[index].rules).title,
        ...columns.map((fates) => exactPercent(fates[fate]).padStart(6)),
      ]),
    ]);
  }
}
