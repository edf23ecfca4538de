import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [program, seed, rows] = process.argv.slice(2);
const { measure } = await import(pathToFileURL(program));
writeFileSync(rows, JSON.stringify(await measure({ seed })));
