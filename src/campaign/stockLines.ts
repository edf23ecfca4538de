// The journal's lines that an aftermath picks out. Saved journals hold only the words, so these must stay as they are.

/** How each kind of line begins. */
export const OPENINGS = {
  result: (fight: string, place: string) => `${fight} in ${place}, `,
  promotion: (name: string) => `${name} rises to `,
  gain: (name: string) => `${name} gains `,
  lesson: (name: string) => `${name} learns `,
};

export const choiceLine = (question: string, label: string) => `${question} Chosen: ${label}.`;

/** The option that lets a table's row stand. */
export const keepLabel = (row: string) => `Keep it: ${row}`;

/** The option or the row that a `choiceLine` names. */
export const chosenIn = (text: string) => text.match(/Chosen: (?:Keep it: )?(.*)\.$/)?.[1];

export const scarLine = (name: string, effect: string) => `${name}: ${effect}`;

/** The effect that a `scarLine` gives. */
export const effectIn = (text: string) => text.match(/^[\p{L} ]+: (.*)/su)?.[1];
