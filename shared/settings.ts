import { z } from 'zod';
import { LOWEST_PEAK, RATES } from './conversion.ts';
import { DEFAULT_EXPORT } from './export.ts';

// Each schema checks only a few small values, so compiling it would take more time than it saves.
z.config({ jitless: true });

/** Choices that were stored without these keep their audio as it is. */
export const CONVERSION = z.object({
  rate: z.literal(RATES).nullable().default(null),
  normalize: z.number().min(LOWEST_PEAK).max(0).nullable().default(null),
});

export const EXPORT_CHOICES = CONVERSION.extend({
  format: z.enum(['pcm', 'original']),
  folders: z.enum(['none', 'level', 'group', 'category']),
  names: z.enum(['plain', 'onisplit']),
  tags: z.boolean(),
  manifest: z.boolean(),
});

/** What the window remembers. Each is stored under its own key, and one that is missing or unknown takes its default. */
export const SETTINGS = z.object({
  theme: z.enum(['system', 'dark', 'light']).catch('system'),
  volume: z.number().min(0).max(1).catch(1),
  autoplay: z.boolean().catch(true),
  spectrogram: z.boolean().catch(false),
  inspector: z.boolean().catch(true),
  /** The sample shows things to try. */
  suggestions: z.boolean().catch(true),
  columnWidths: z.record(z.string().max(20), z.number().min(0).max(4000)).catch({}),
  hiddenColumns: z.array(z.string().max(20)).max(20).catch([]),
  // Overwriting is never remembered: it has to be asked for each time.
  exportChoices: EXPORT_CHOICES.catch(EXPORT_CHOICES.parse(DEFAULT_EXPORT)),
});

export type Settings = z.infer<typeof SETTINGS>;
