import { listed } from '../content/words';
import { placeOf } from './map/routes';
import type { Scope } from './state/effect';
import type { Entry } from './state/history';
import { dateOf, type Game, gangOf, type Step } from './step';

type Details = Omit<Entry, 'day' | 'text'>;

/** Sentences put "the" before a gang's name, which "Krom's Krusherz" and "The Reborn" do not take. */
export const polished = ({ campaign }: Pick<Game, 'campaign'>, text: string) =>
  campaign.gangs
    .filter(({ name }) => /^(the |\S+['’]s )/i.test(name) && text.includes(name))
    .reduce(
      (said, { name }) => said.split(`The ${name}`).join(name).split(`the ${name}`).join(name.replace(/^The /, 'the ')),
      text,
    );

/** Only the scope's gang hears of it, unless `seenBy` says otherwise. */
export function tell(step: Step, { gang, member, fight }: Scope, text: string, details: Details = {}) {
  step.campaign.journal.push({
    day: dateOf(step),
    text: polished(step, text),
    seenBy: [gang],
    gang,
    ...(member && { member }),
    ...(fight && { fight }),
    ...details,
  });
}

/** The whole sector hears of it. */
export function announce(step: Step, text: string, details: Details = {}) {
  step.campaign.journal.push({ day: dateOf(step), text: polished(step, text), ...details });
}

/** Both gangs hear of it, each in its own tone. */
export function tellBoth(step: Step, scope: Scope, loser: string, text: string) {
  tell(step, scope, text, { tone: 'good', notable: true });
  if (loser !== scope.gang) tell(step, { ...scope, gang: loser }, text, { tone: 'bad', notable: true });
}

export const isKnownTo = ({ seenBy }: Entry, gang: string) => !seenBy || seenBy.includes(gang);

export const thrones = (amount: number) => `${amount.toLocaleString('en-GB')} ${amount === 1 ? 'throne' : 'thrones'}`;

export const namesOf = ({ campaign }: Game, ids: readonly string[]) =>
  listed(campaign.members.flatMap(({ id, sheet }) => (ids.includes(id) ? sheet.name : [])));

/** Fills in {name}, {party}, {gang}, {foe}, {place} and a book's own values. */
export function worded(game: Game, scope: Scope, text: string) {
  const party = () => namesOf(game, scope.party ?? [scope.member ?? '']) || 'the gang';
  const words: Record<string, () => string> = {
    name: () => namesOf(game, [scope.member ?? '']) || party(),
    party,
    gang: () => gangOf(game, scope.gang).name,
    foe: () => (scope.foe ? gangOf(game, scope.foe).name : 'strangers'),
    place: () => placeOf(game, scope.place ?? gangOf(game, scope.gang).home).name,
  };
  return text.replace(/\{(\w+)\}/g, (_, key: string) => words[key]?.() ?? String(scope.values?.[key] ?? key));
}
