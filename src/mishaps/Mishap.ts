/** Something that went wrong and is nobody's fault. Its words are for the player, and give no secret away. */
export class Mishap extends Error {
  constructor(
    readonly title: string,
    message: string,
    /** What the button that goes on says. */
    readonly way = 'Try again',
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
