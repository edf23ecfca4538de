/** A fault in something that a user supplied. Its message is shown to them as it stands. */
export class InputError extends Error {}

const placed = (place: string, error: unknown) =>
  error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;

/** Runs `read`, and puts the name of the file or place in front of any complaint. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** As `within`, for a reader that may take time. */
export async function withinAsync<T>(place: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw placed(place, error);
  }
}
