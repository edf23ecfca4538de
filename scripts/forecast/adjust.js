import { writeFileSync } from 'node:fs';
import forecast from '../../assets/forecast.json' with { type: 'json' };

/** About a third of the spread between gangs in a balance run is the dice. */
const TRUST = 0.65;

/** Corrects the forecast for each gang's share of the wins in matched battles. It is far quicker than a new fit. */
export function adjustForecast(shareOf) {
  const surplus = (gang) => TRUST * Math.log(shareOf(gang) / (1 - shareOf(gang)));
  for (const [gang, edges] of Object.entries(forecast.edge))
    for (const foe in edges) edges[foe] = Number((edges[foe] + surplus(gang) - surplus(foe)).toFixed(3));
  writeFileSync('assets/forecast.json', `${JSON.stringify(forecast, null, 2)}\n`);
}
