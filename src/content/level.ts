import { fileHeader, lineSchema, nameSchema, oneOf } from './parse';
import { z } from './zod';

export const MAX_BOARD_SIDE = 64;
export const MAX_STOREYS = 4;
export const MAX_TEAMS = 4;
export const MAX_AREAS = 256;
/** The largest board six times over. */
export const MAX_COVERED = 100_000;
export const THEMES = ['sump', 'hab', 'foundry', 'wastes'] as const;
export type Theme = (typeof THEMES)[number];
/** What the second team defends, what is scattered for anyone to find, and a race's course in order. */
export const OBJECTIVES = ['stash', 'caches', 'checkpoints'] as const;
export type Objective = (typeof OBJECTIVES)[number];

/** Cells and rectangles by name: `F12`, `A1:D6`, `K9^1:M11^1`. */
const areaSchema = z.array(z.string()).max(MAX_AREAS);

/** Text copied from a web page has no-break spaces, and the last space of a row is easily left off. */
const rowSchema = z
  .string()
  .max(MAX_BOARD_SIDE * 2, `a board is at most ${MAX_BOARD_SIDE} cells wide`)
  .overwrite((row) => row.replace(/\s/g, ' ').padEnd(row.length + (row.length % 2)));

export const levelFileSchema = z.strictObject({
  ...fileHeader('hive-ulysses-level', 1),
  name: nameSchema,
  blurb: lineSchema.max(300).default(''),
  theme: oneOf(THEMES).default('sump'),
  /** One zone for each team that the map can seat. */
  deployment: z.array(areaSchema).min(2).max(MAX_TEAMS),
  prize: areaSchema.default([]),
  /** Where scenarios put things. Whatever is left out is placed by the game. */
  objectives: z.partialRecord(z.enum(OBJECTIVES), areaSchema).optional(),
  /** From the ground up. Each row has two characters a cell: the floor, then what stands on it. */
  storeys: z.array(z.array(rowSchema).min(1).max(MAX_BOARD_SIDE)).min(1).max(MAX_STOREYS),
});
export type LevelFile = z.output<typeof levelFileSchema>;
