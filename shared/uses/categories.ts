import type { AmbientFields } from '../formats/cues.ts';
import { SOUND_COMMANDS } from '../formats/scripts/commands.ts';
import { splitSubtitle } from './speaker.ts';

/** Of several that apply, the first wins. */
export const CATEGORIES = ['dialogue', 'music', 'ambience', 'effect'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Traits {
  /** In lower case. */
  name: string;
  subtitle: string | null;
  /** Null for a sound or a group. */
  fields: AmbientFields | { kind: 'impulse' } | null;
}

/** The game names the lines and the effects of its cutscenes alike: `c00_01_74shinatama`, `c00_39_20_crash`. */
const CUTSCENE_NAME = /^c\d+_\d[\d_]*(?:([a-z]+)|$|\.)/;

export function firstCategory(categories: (Category | null | undefined)[]): Category | null {
  return CATEGORIES.find((category) => categories.includes(category)) ?? null;
}

/** The words by which an install's names say who speaks: its subtitles' speakers, and the endings of their lines' names. */
export function castOf(items: Omit<Traits, 'fields'>[]): Set<string> {
  return new Set(
    items.flatMap(({ name, subtitle }) => {
      const speaker = subtitle && splitSubtitle(subtitle).speaker;
      return speaker ? [...speaker.toLowerCase().split(' '), CUTSCENE_NAME.exec(name)?.[1] ?? []].flat() : [];
    }),
  );
}

/** What one use says of its cue; null for a stop or a change of volume. A script's role is its command. */
export function categoryByUse(kind: string, role: string, cue: Traits, cast: Set<string>): Category | null {
  if (kind === 'ONCC' || kind === 'NEUT') return 'dialogue';
  if (kind === 'SNDG') return 'ambience';
  const command = kind === 'script' ? SOUND_COMMANDS.get(role) : undefined;
  if (!command) return 'effect';
  if (command.action !== 'start') return null;
  if (command.family === 'dialogue') return role !== 'chr_talk' && isCutsceneEffect(cue, cast) ? 'effect' : 'dialogue';
  if (command.family === 'music') return 'music';
  // Scripts start some lines as ambients, so that they can overlap another.
  return loops(cue) ? 'ambience' : hasSpeaker(cue) ? 'dialogue' : 'effect';
}

/** For what nothing plays. */
export function categoryByShape(item: Traits, cast: Set<string>): Category {
  const { name, subtitle, fields } = item;
  const ambient = fields?.kind === 'ambient' ? fields : null;
  if (subtitle !== null) return 'dialogue';
  if (name.startsWith('mus_')) return 'music';
  if (name.startsWith('atm_')) return 'ambience';
  if (isCutsceneEffect(item, cast)) return 'effect';
  if (!ambient) return fields?.kind !== 'impulse' && CUTSCENE_NAME.test(name) ? 'dialogue' : 'effect';
  if (loops(item)) return ambient.in && ambient.base1 && ambient.out ? 'music' : 'ambience';
  const others = [ambient.base2, ambient.detail, ambient.in, ambient.out];
  return ambient.cutOnStop && ambient.base1 && !others.some(Boolean) ? 'dialogue' : 'effect';
}

/** Many real lines have no subtitle either, but their names end in someone who speaks elsewhere. */
function isCutsceneEffect(item: Traits, cast: Set<string>): boolean {
  const ending = CUTSCENE_NAME.exec(item.name)?.[1];
  return cast.size > 0 && ending !== undefined && !cast.has(ending) && !hasSpeaker(item);
}

function hasSpeaker({ subtitle }: Traits): boolean {
  return subtitle !== null && splitSubtitle(subtitle).speaker !== null;
}

function loops({ fields }: Traits): boolean {
  return fields?.kind === 'ambient' && !fields.playOnce;
}
