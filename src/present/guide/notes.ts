/** Something else that comes of an order. */
export interface Note {
  about:
    | 'spotted'
    | 'hidden'
    | 'alarm'
    | 'flames'
    | 'checkpoint'
    | 'rider'
    | 'door'
    | 'loot'
    | 'smash'
    | 'ability'
    | 'warning';
  text: string;
  /** It is a risk to the player. */
  bad?: boolean;
}

export const notesAmong = (...all: (Note | false | 0 | undefined)[]) => all.filter((note) => Boolean(note)) as Note[];
