/** A fault in something that a user supplied. Its message is shown to them as it stands. */
export class InputError extends Error {}

/** Runs `read`, and puts the name of the file or place in front of any complaint. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
