// Generates 1,000 maps, reads each back from its JSON, and fails if any has a finding or lacks a feature.
import { draftLevel, generateLevel } from '../../src/board/generator/generateLevel';
import { Luck } from '../../src/board/generator/Luck';
import { readLevel } from '../../src/board/level';
import { checkLevel } from '../../src/board/levelChecks';
import { THEMES } from '../../src/content/level';

const COUNT = Number(process.argv[2] ?? 1000);

function faultsOf(file) {
  const [ground, upper] = file.storeys.map((rows) => rows.join(''));
  const features = { buildings: /####/.test(ground), ladders: /[<>^v]/.test(ground), catwalks: /=/.test(upper) };
  return [
    ...checkLevel(readLevel(JSON.parse(JSON.stringify(file)))).map(({ reason }) => reason),
    ...Object.keys(features).flatMap((feature) => (features[feature] ? [] : `It has no ${feature}.`)),
  ];
}

const layouts = new Set();
let [passed, passedAtOnce, milliseconds] = [0, 0, 0];
for (let seed = 1; seed <= COUNT; seed++) {
  const started = performance.now();
  const { file } = generateLevel(String(seed));
  milliseconds += performance.now() - started;
  const faults = faultsOf(file);
  for (const fault of faults) console.log(`Seed ${seed}, ${file.name}: ${fault}`);
  if (!faults.length) passed++;
  if (!checkLevel(draftLevel(new Luck(String(seed)), THEMES[seed % THEMES.length])).length) passedAtOnce++;
  layouts.add(file.storeys.join());
}
console.log(
  `${passed} of ${COUNT} maps pass; ${layouts.size} are distinct; ${Math.round(milliseconds / COUNT)} ms each.`,
);
console.log(`${passedAtOnce} of ${COUNT} first drafts pass.`);
if (passed < COUNT) process.exitCode = 1;
