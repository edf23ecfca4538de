export const LONGEST_COMPLAINT = 1000;

/** A complaint quotes what it complains of, which may be any length. Its two ends give the place and the cause. */
const shortened = (text: string) =>
  text.length > LONGEST_COMPLAINT ? `${text.slice(0, 200)} … ${text.slice(-200)}` : text;

/** A fault in something that a user supplied. Its message is shown to them as it stands. */
export class InputError extends Error {
  constructor(message: string) {
    super(shortened(message));
  }
}

export const overLimit = (what: string, most: number, things: string) =>
  new InputError(`${what} is over the limit of ${most.toLocaleString('en')} ${things}`);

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
