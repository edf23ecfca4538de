import type { FighterFile } from '../../../content/gang';
import type { CostLine } from '../../../gang/cost';
import type { Market } from '../../../gang/profiles';
import { costOf } from './appraisal';

/** Hands out the prices on the fighter's bill, so that the list and the ledger agree. */
export function priceTags(file: FighterFile, market: Market) {
  const left = costOf(file, market).lines.flatMap((line) => Array<CostLine>(line.count).fill(line));
  return (wanted: (line: CostLine) => boolean, count = 1) => {
    let price = 0;
    for (let taken = 0; taken < count && left.some(wanted); taken++) {
      const [line] = left.splice(left.findIndex(wanted), 1);
      price += line.cost / line.count;
    }
    return price;
  };
}
