// Plays AI battles with random legal kit, and fails on any error. Arguments: how many, and a seed.
import { playOne, USES } from '../../tests/soak/kit.js';

const [battles = 2000, seed = 'kit'] = process.argv.slice(2);
const used = new Set();
const began = performance.now();
let failures = 0;
for (let battle = 0; battle < Number(battles); battle++) {
  try {
    for (const use of playOne(`${seed} ${battle}`)) used.add(use);
  } catch (error) {
    failures++;
    console.error(`Seed "${seed} ${battle}":`, error);
  }
}
console.log(`${battles} battles, ${failures} with an error, ${Math.round((performance.now() - began) / 1000)} s.`);
console.log(`Never used by normal: ${USES.filter((use) => !used.has(use)).join(', ') || 'nothing'}.`);
process.exitCode = Number(failures > 0);
