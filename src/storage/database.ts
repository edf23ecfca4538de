import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Mishap } from '../mishaps/Mishap';

/** Gives the way to a database. One that was refused, or that the browser has cleared or closed, is opened again. */
export function databaseOn<Shelves extends DBSchema>(
  name: string,
  build: (db: IDBPDatabase<Shelves>) => void,
  prepare?: (db: IDBPDatabase<Shelves>) => Promise<void>,
) {
  let opening: Promise<IDBPDatabase<Shelves>> | undefined;
  const forget = () => {
    opening = undefined;
  };
  async function open() {
    const db = await openDB<Shelves>(name, 1, { upgrade: build, terminated: forget });
    await prepare?.(db);
    return db;
  }
  return () => {
    opening ??= open().catch((error) => {
      forget();
      throw error;
    });
    return opening;
  };
}

/** Puts a failure to read into the player's words. */
export function unreachable(cause: unknown): never {
  if (!(cause instanceof DOMException)) throw cause;
  const advice = 'This browser is not letting the game read what it has saved. Allow this site to keep data.';
  throw new Mishap('Storage is blocked', advice, undefined, { cause });
}
