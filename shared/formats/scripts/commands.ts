import type { TargetKind } from '../uses/use.ts';

export interface SoundCommand {
  kind: TargetKind;
  /** What the script takes the cue for. */
  family: 'dialogue' | 'music' | 'other';
  action: 'start' | 'stop' | 'volume';
  /** Which argument names the cue. */
  argument: number;
}

const LINE: SoundCommand = { kind: 'ambient', family: 'dialogue', action: 'start', argument: 0 };

/** The game's script commands that name a cue. */
export const SOUND_COMMANDS = new Map<string, SoundCommand>([
  ['sound_dialog_play', LINE],
  ['sound_dialog_play_block', LINE],
  ['sound_dialog_play_interrupt', LINE],
  ['chr_talk', { ...LINE, argument: 1 }],
  ['sound_impulse_play', { ...LINE, kind: 'impulse', family: 'other' }],
  ...(['start', 'stop', 'volume'] as const).flatMap((action): [string, SoundCommand][] => [
    [`sound_music_${action}`, { ...LINE, family: 'music', action }],
    [`sound_ambient_${action}`, { ...LINE, family: 'other', action }],
  ]),
]);

/** A line that plays the cue, ready to paste into a script. */
export function scriptLine(kind: TargetKind, key: string, family: SoundCommand['family']): string {
  const target = /^[a-z_]\w*$/i.test(key) ? key : `"${key.replace(/["\p{Cc}]/gu, '_')}"`;
  if (kind === 'impulse') return `sound_impulse_play ${target}`;
  if (family === 'dialogue') return `sound_dialog_play ${target}`;
  return `sound_${family === 'music' ? 'music' : 'ambient'}_start ${target} 1.0`;
}
