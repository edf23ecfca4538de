import { type Plan, WORDING } from './sequence';

/** No plan holds these, and numbers are quicker to hash than brackets would be. */
const [OPENS, CLOSES] = [-9001, -9002];
const names = new WeakMap<Plan<unknown>['steps'], string>();

function nameOf(steps: Plan<unknown>['steps']) {
  let name = names.get(steps);
  if (!name) {
    name = steps.map(({ id }) => id).join();
    names.set(steps, name);
  }
  return name;
}

function gather(value: unknown, figures: unknown[]) {
  if (typeof value !== 'object' || value === null) return void figures.push(value);
  figures.push(OPENS);
  if (Array.isArray(value)) for (const item of value) gather(item, figures);
  else
    for (const field in value) {
      const part = value[field as never];
      if (field === 'steps') figures.push(nameOf(part));
      else if (!WORDING.has(field)) gather(part, figures);
    }
  figures.push(CLOSES);
}

/** A flat list that is equal for equal plans, whatever their wording. */
export function figuresOf(plan: Plan<unknown>) {
  const figures: unknown[] = [];
  gather(plan, figures);
  return figures;
}
