// Dice as GMs write them: sums of products, with brackets. `4d6kh3` keeps the highest three, `5d6>=4` counts the dice
// that reach 4, `d66` reads two dice as tens and units, and `d%` is a D100.
import { InputError } from '../content/inputError';
import { type Dice, rollMany, sum } from './dice';

const MAX_EXPRESSION = 200;
const MOST = { dice: 200, sides: 1000, number: 1e6, total: 1e12 };

/** One term's dice, in the order thrown. */
export interface Handful {
  sides: number;
  faces: number[];
}

const DICE = /^(\d*)d(\d+|%)(?:k([hl]?)(\d+))?(?:(>=|<=|>|<|=)(\d+))?/;
const COMPARISONS: Record<string, (face: number, mark: number) => boolean> = {
  '>=': (face, mark) => face >= mark,
  '<=': (face, mark) => face <= mark,
  '>': (face, mark) => face > mark,
  '<': (face, mark) => face < mark,
  '=': (face, mark) => face === mark,
};

class Reader {
  readonly handfuls: Handful[] = [];
  private thrown = 0;

  constructor(
    public rest: string,
    private readonly dice: Dice,
  ) {}

  sum(): number {
    let total = this.product();
    for (let sign = this.take(/^[+-]/); sign; sign = this.take(/^[+-]/))
      total += sign[0] === '-' ? -this.product() : this.product();
    return total;
  }

  fault(wanted: string) {
    return new InputError(this.rest ? `expected ${wanted} at "${this.rest}"` : `it ends where ${wanted} should be`);
  }

  private product() {
    let total = this.term();
    for (let sign = this.take(/^[*x/]/); sign; sign = this.take(/^[*x/]/)) {
      const other = this.term();
      if (sign[0] === '/' && !other) throw new InputError('it divides by 0');
      total = sign[0] === '/' ? Math.ceil(total / other) : total * other;
    }
    if (Math.abs(total) > MOST.total) throw new InputError(`its total is over the limit of ${MOST.total}`);
    return total;
  }

  private term(): number {
    if (this.take(/^-/)) return -this.term();
    if (this.take(/^\(/)) {
      const inner = this.sum();
      if (!this.take(/^\)/)) throw this.fault('a closing bracket');
      return inner;
    }
    const dice = this.take(DICE);
    if (dice) return this.handful(dice);
    const [digits] = this.take(/^\d+/) ?? [];
    if (!digits) throw this.fault('dice such as 2D6, or a number');
    if (Number(digits) > MOST.number) throw new InputError(`${digits} is over the limit of ${MOST.number}`);
    return Number(digits);
  }

  private handful([, many, size, end, keep, comparison, mark]: string[]) {
    const [count, sides] = [Number(many || 1), size === '%' ? 100 : Number(size)];
    this.thrown += count;
    if (!count || this.thrown > MOST.dice) throw new InputError(`a roll has 1 to ${MOST.dice} dice`);
    if (sides < 2 || sides > MOST.sides) throw new InputError(`a die has 2 to ${MOST.sides} sides`);
    const faces = Array.from({ length: count }, () => {
      const [first, units] = rollMany(this.dice, sides === 66 ? 2 : 1, sides === 66 ? 6 : sides);
      return units ? 10 * first + units : first;
    });
    this.handfuls.push({ sides, faces });
    const kept = faces.toSorted((a, b) => (end === 'l' ? a - b : b - a)).slice(0, keep ? Number(keep) : count);
    return comparison ? kept.filter((face) => COMPARISONS[comparison](face, Number(mark))).length : sum(kept);
  }

  private take(pattern: RegExp) {
    const found = pattern.exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length);
    return found;
  }
}

/** Throws an InputError that says what is wrong with the expression. */
export function rollExpression(typed: string, dice: Dice) {
  if (typed.length > MAX_EXPRESSION) throw new InputError(`it is over the limit of ${MAX_EXPRESSION} characters`);
  const plain = typed.normalize('NFKC').toLowerCase().replaceAll('×', 'x').replace(/[−–]/g, '-');
  if (/\d\s+\d/.test(plain)) throw new InputError('two numbers have no sign between them');
  const reader = new Reader(plain.replace(/\s/g, ''), dice);
  const total = reader.sum();
  if (reader.rest) throw reader.fault('+, −, × or /');
  if (!reader.handfuls.length) throw new InputError('it has no dice; try 2D6+1');
  // Adding 0 turns −0 into 0.
  return { handfuls: reader.handfuls, total: total + 0 };
}
