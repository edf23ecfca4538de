// A GM's own pack: a book with no rules, made of items, profiles and gangs.
import { fileHeader, lineSchema, nameSchema } from './parse';
import { z } from './zod';

export const PACK_FORMAT = 'hive-ulysses-pack';
const MAX_PACK_ENTRIES = 200;
const MAX_PACK_GANGS = 20;

/** Each is read by itself, so that a complaint can name it. */
const entries = (most = MAX_PACK_ENTRIES) => z.array(z.unknown()).max(most).default([]);

export const packFileSchema = z.strictObject({
  ...fileHeader(PACK_FORMAT, 1),
  name: nameSchema,
  blurb: lineSchema.max(300).default(''),
  /** The optional books whose items or traits it uses. */
  books: z.array(z.string()).max(10).default([]),
  weapons: entries(),
  armour: entries(),
  ammo: entries(),
  gear: entries(),
  skills: entries(),
  profiles: entries(),
  gangs: entries(MAX_PACK_GANGS),
});
export type PackFile = z.output<typeof packFileSchema>;

export const PACK_LISTS = ['weapons', 'armour', 'ammo', 'gear', 'skills', 'profiles', 'gangs'] as const;
export type PackList = (typeof PACK_LISTS)[number];

export interface OwnPack {
  id: string;
  name: string;
  blurb: string;
  /** The ids of its `books`. */
  needs: string[];
  file: PackFile;
}

export const isPackFile = (data: unknown) => Object(data).format === PACK_FORMAT;
