import { counted } from '../../content/words';
import { chancesOfGoingOut, summariseBouts, wilson } from '../../match/fairness/tally';
import { verdictOn } from '../../match/fairness/verdict';
import type { RoleBout, Series } from '../../match/simulate';
import { bookName } from '../../ruleset/books/library';
import { SKIRMISH, scenarioNamed } from '../../ruleset/scenarios';
import { exactPercent, print, printTable } from '../output';

const BAR_WIDTH = 30;

const namesIn = ({ contenders }: Series) => contenders.map(({ gang, controller }) => `${gang.name} (${controller})`);
const column = (share: number) => exactPercent(share).padStart(6);

export function reportOn(series: Series, bouts: readonly RoleBout[], seconds: number) {
  const summary = summariseBouts(bouts);
  const { roles: parts, creatures } = scenarioNamed(series.scenario ?? SKIRMISH).value;
  const roles = (parts.length > 1 ? parts : []).map(({ name }, role) => {
    const wins = bouts.filter(({ team }) => team === role).length;
    return { name, wins, ...wilson(wins, bouts.length) };
  });
  const draws = bouts.filter(({ team }) => team === null).length;
  const byRole = () => summariseBouts(bouts.map((bout) => ({ ...bout, winner: bout.team })));
  const { headline, sentence } = creatures
    ? verdictOn(
        byRole(),
        roles.map(({ name }) => name),
      )
    : verdictOn(summary, namesIn(series));
  // A mustered gang has other fighters in each pair of battles.
  const fighters = series.contenders.map(({ gang, muster }, side) =>
    muster
      ? []
      : chancesOfGoingOut(
          creatures ? bouts.filter((bout) => bout.index % 2 === side) : bouts,
          side,
          gang.fighters.length,
        ).map((out, at) => ({ name: gang.fighters[at].name, out })),
  );
  return { ...summary, draws, ...(roles.length && { roles }), fighters, verdict: `${headline}. ${sentence}`, seconds };
}

export function printReport(series: Series, report: ReturnType<typeof reportOn>, budget: number | undefined) {
  const { battles, wins, winRates, draws, lengths, meanRounds, medianRounds, activations, seconds } = report;
  const names = namesIn(series);
  const share = (count: number) => [String(count).padStart(String(battles).length), column(count / battles)];
  const pairs = Math.ceil(battles / 2);
  const maps =
    series.levels === 'random' ? [counted(pairs, 'random map')] : series.levels.slice(0, pairs).map(({ name }) => name);
  const {
    id,
    name,
    value: { creatures },
  } = scenarioNamed(series.scenario ?? SKIRMISH);
  print(
    `${counted(battles, 'battle')}${id === SKIRMISH ? '' : ` of ${name}`} on ${maps.join(', ')}${budget ? `, mustered to ${budget} thrones` : ''}`,
  );
  if (series.books?.length) print(`Books: ${series.books.map(bookName).join(', ')}`);
  printTable([
    // Against creatures, gangs do not meet, so only the roles' wins mean anything.
    ...(creatures ? [] : winRates).map(({ low, high }, place) => [
      names[place],
      ...share(wins[place]),
      `95% interval ${exactPercent(low)} to ${exactPercent(high)}`,
    ]),
    ['Draws', ...share(draws), ''],
    ...(report.roles || []).map(({ name, wins, low, high }) => [
      `As ${name}`,
      ...share(wins),
      `95% interval ${exactPercent(low)} to ${exactPercent(high)}`,
    ]),
  ]);
  print(report.verdict);

  print(
    `\nRounds: mean ${meanRounds.toFixed(1)}, median ${medianRounds}. ${activations} activations in ${seconds.toFixed(1)} s.`,
  );
  const most = Math.max(...lengths.map((length) => length.battles));
  printTable(
    lengths.map(({ rounds, battles: count }) => [
      String(rounds).padStart(4),
      ...share(count),
      '#'.repeat(Math.ceil((BAR_WIDTH * count) / most)),
    ]),
  );

  for (const [side, fighters] of report.fighters.entries()) {
    if (!fighters.length) continue;
    print(`\nChance of going Out of Action: ${names[side]}`);
    printTable(fighters.map(({ name, out }) => [`  ${name}`, column(out)]));
  }
}
