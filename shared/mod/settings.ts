/** A project's `mod.json`. It is user data: a later version may add to it, and must still read every earlier one. */
import { z } from 'zod';
import { MOD_LIMITS, NEW_NAME, NEW_USES } from './limits.ts';

export const SETTINGS_VERSION = 1;

const text = z.string().max(2000);
const volume = z.number().min(0).max(MOD_LIMITS.volume);
const pitch = z.number().min(MOD_LIMITS.lowestPitch).max(MOD_LIMITS.pitch);
const interval = (
  end: z.ZodNumber,
): z.ZodDefault<z.ZodObject<{ min: z.ZodNumber; max: z.ZodNumber }, z.core.$strict>> =>
  z
    .strictObject({ min: end, max: end })
    .refine(({ min, max }) => min <= max, 'min is above max')
    .default({ min: 1, max: 1 });

export const GAIN = z.number().min(-MOD_LIMITS.gain).max(MOD_LIMITS.gain);

export const IDENTITY = z.strictObject({
  name: text.trim().min(1).optional(),
  number: z.int().min(MOD_LIMITS.firstNumber).max(MOD_LIMITS.lastNumber).optional(),
  author: text.optional(),
  modVersion: text.optional(),
  description: text.optional(),
});

/** What it leaves out stays as the game has it. */
export const GROUP_EDIT = z.strictObject({
  volume: volume.optional(),
  pitch: pitch.optional(),
  preventRepeats: z.boolean().optional(),
  permutations: z
    .array(
      z.strictObject({
        sound: text,
        weight: z.uint32().default(10),
        volume: interval(volume),
        pitch: interval(pitch),
      }),
    )
    .min(1)
    .max(MOD_LIMITS.permutations)
    .optional(),
});

export const NEW_SOUND = z.strictObject({ use: z.enum(NEW_USES), subtitle: text.optional() });
export const NEW_SOUND_NAME = z.string().regex(NEW_NAME.pattern, NEW_NAME.rule);

export const PROJECT_SETTINGS = z.strictObject({
  version: z.literal(SETTINGS_VERSION).default(SETTINGS_VERSION),
  ...IDENTITY.shape,
  /** In decibels, by the sound's name. */
  gain: z.record(z.string(), GAIN).default({}),
  groups: z.record(z.string(), GROUP_EDIT).default({}),
  newSounds: z.record(NEW_SOUND_NAME, NEW_SOUND).default({}),
});

export type Identity = z.infer<typeof IDENTITY>;
export type GroupEdit = z.infer<typeof GROUP_EDIT>;
export type NewSound = z.infer<typeof NEW_SOUND>;
export type ProjectSettings = z.infer<typeof PROJECT_SETTINGS>;
