import { computed, effect, signal } from '@preact/signals';
import { setMix } from '../audio/sounds';
import { SIDE_SHAPES } from '../content/look';
import { z } from '../content/zod';
import { draftOf, keepDraft } from '../storage/drafts';

const KEY = 'hive-ulysses-settings';

export const SPEEDS = { Cinematic: 0.6, '1×': 1, '2×': 2, '4×': 4, Instant: Number.POSITIVE_INFINITY };
export const TEXT_SIZES = { Normal: 1, Large: 1.15, Largest: 1.3 };

const oneOf = <Name extends string>(names: Record<Name, unknown>) => z.enum(Object.keys(names) as Name[]);
const volume = (usual: number) => z.number().min(0).max(1).catch(usual);

const settingsSchema = z.object({
  speed: oneOf(SPEEDS).catch('1×'),
  /** By seat, so that friends at one screen each keep their own. */
  overwatch: z
    .array(z.enum(['ask', 'always', 'never']))
    .length(SIDE_SHAPES.length)
    .catch(Array(SIDE_SHAPES.length).fill('ask')),
  muted: z.boolean().catch(false),
  effects: volume(0.8),
  ambience: volume(0.6),
  music: volume(0.5),
  motion: z.enum(['device', 'reduced', 'full']).catch('device'),
  textSize: oneOf(TEXT_SIZES).catch('Normal'),
  /** How reports are written, and how the board is pictured for a post. */
  markup: z.enum(['bbcode', 'markdown', 'text']).catch('bbcode'),
  reportDice: z.boolean().catch(true),
  picture: z.enum(['isometric', 'plan']).catch('isometric'),
  /** The guided battle has been finished or skipped. */
  taught: z.boolean().catch(false),
  drillsPassed: z.array(z.string()).catch([]),
});
export type Settings = z.output<typeof settingsSchema>;

function stored(): Settings {
  try {
    const saved = draftOf(KEY) ?? JSON.parse(localStorage.getItem(KEY) ?? '{}');
    // Version 0.1.0 stored the speed as `enemySpeed`.
    return settingsSchema.parse({ speed: saved.enemySpeed, ...saved });
  } catch {
    return settingsSchema.parse({});
  }
}

export const settings = signal(stored());
settings.subscribe(setMix);

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const deviceIsCalm = signal(reducedMotion.matches);
reducedMotion.onchange = ({ matches }) => {
  deviceIsCalm.value = matches;
};

/** Whether motion is to be reduced. */
export const calm = computed(() =>
  settings.value.motion === 'device' ? deviceIsCalm.value : settings.value.motion === 'reduced',
);

effect(() => {
  const { style, classList } = document.documentElement;
  style.setProperty('--text-size', String(TEXT_SIZES[settings.value.textSize]));
  classList.toggle('calm', calm.value);
});

/** The browser would not store them, so they last only as long as this tab. */
export const settingsRefused = signal(draftOf(KEY) !== undefined);

export function changeSettings(change: Partial<Settings>) {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
    settingsRefused.value = false;
  } catch {
    settingsRefused.value = true;
  }
  keepDraft(KEY, settingsRefused.peek() ? settings.value : undefined);
}

// A tab that fell behind would write back the old settings, and with them forget a drill that was passed.
addEventListener('storage', ({ key }) => {
  if (key === KEY) settings.value = stored();
});
