import { signal } from '@preact/signals';
import { setMuted } from '../audio/sounds';
import { MAX_SIDES } from '../battle/setup';
import { z } from '../content/zod';

const KEY = 'hive-ulysses-settings';

export const ENEMY_SPEEDS = { '1×': 1, '2×': 2, '4×': 4, Instant: Number.POSITIVE_INFINITY };

const settingsSchema = z.object({
  enemySpeed: z.enum(Object.keys(ENEMY_SPEEDS) as (keyof typeof ENEMY_SPEEDS)[]).catch('1×'),
  /** By seat, so that friends at one screen each keep their own. */
  overwatch: z
    .array(z.enum(['ask', 'always', 'never']))
    .length(MAX_SIDES)
    .catch(Array(MAX_SIDES).fill('ask')),
  muted: z.boolean().catch(false),
});
export type Settings = z.output<typeof settingsSchema>;

function stored(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return settingsSchema.parse({});
  }
}

export const settings = signal(stored());
settings.subscribe(({ muted }) => setMuted(muted));

export function changeSettings(change: Partial<Settings>) {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // With storage denied, settings last until the page closes.
  }
}
