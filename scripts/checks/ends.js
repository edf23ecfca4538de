// Plays a gang against itself on each built-in map, or on those named, and counts the wins from each end.
// The name `random` is a new generated map for each battle.
import { parseArgs } from 'node:util';
import { boutPlayer } from '../../src/match/simulate';
import { builtInGangFiles, builtInLevels } from '../../src/ruleset/catalogue';

const { values: options, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { battles: { type: 'string', default: '48' } },
});
const gangs = builtInGangFiles();

const maps = [
  ...builtInLevels().map(({ id, value }) => ({ id, levels: [value.file] })),
  { id: 'random', levels: 'random' },
];

for (const { id, levels } of maps.filter(({ id }) => !named.length || named.includes(id))) {
  const winners = Array.from({ length: Number(options.battles) }, (_, battle) => {
    const contender = { gang: gangs[battle % gangs.length].value, controller: 'normal' };
    return boutPlayer({ contenders: [contender, contender], levels, seed: `ends/${battle}` })(0).winner;
  });
  const count = (end) => winners.filter((winner) => winner === end).length;
  console.log(`${id}: zone 1 won ${count(0)}, zone 2 won ${count(1)}, ${count(null)} drawn`);
}
