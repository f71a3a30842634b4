import type { ItemHandle } from './model.ts';
import { duration, withoutAif } from './text.ts';
import { scriptName } from './uses/families.ts';

/** A row of the transcript's CSV and JSON. A line that no script plays has no file, scene or line. */
export interface TranscriptRow {
  level: number | null;
  file: string | null;
  scene: string | null;
  line: number | null;
  /** The ambient; null for a sound that has a subtitle and no ambient. */
  cue: string | null;
  /** Null where the cue or its sound is missing. */
  sound: string | null;
  speaker: string | null;
  /** The subtitle without its speaker. */
  text: string | null;
  seconds: number | null;
}

export const TRANSCRIPT_COLUMNS = [
  'level',
  'file',
  'scene',
  'line',
  'cue',
  'sound',
  'speaker',
  'text',
  'seconds',
] satisfies (keyof TranscriptRow)[];

export interface TranscriptEntry extends TranscriptRow {
  /** `effect` is a cutscene's effect, which a script plays as it does a line. */
  kind: 'line' | 'effect' | 'music';
  cueLink: ItemHandle | null;
  soundLink: ItemHandle | null;
}

/** Names a scene within its install. */
export function sceneKey({ level, file, scene }: Pick<TranscriptRow, 'level' | 'file' | 'scene'>): string {
  return JSON.stringify([level, file, scene]);
}

export function sceneName({ file, scene }: TranscriptRow): string {
  return file === null ? 'Not in a script' : (scene ?? 'Outside any function');
}

/** Music has no row: the rows are what a translator works on. */
export function transcriptRows(entries: TranscriptEntry[]): TranscriptRow[] {
  return entries.flatMap(({ kind, cueLink: _cue, soundLink: _sound, seconds, ...row }) =>
    kind === 'music' ? [] : [{ ...row, seconds: seconds && Number(seconds.toFixed(3)) }],
  );
}

/** What stands in place of words, where there are none. */
export function stageDirection({ kind, cue, sound }: TranscriptEntry): string {
  const what = { line: 'No subtitle', effect: 'Effect', music: 'Music' }[kind];
  return `${what}: ${cue ?? withoutAif(sound ?? '')}`;
}

/** The entries as a screenplay, under a heading for each level and each scene. */
export function transcriptText(entries: TranscriptEntry[], levelName: (level: number | null) => string): string[] {
  return entries.flatMap((entry, i) => {
    const { level, file, speaker, text, seconds, kind, soundLink } = entry;
    const before = entries[i - 1] as TranscriptEntry | undefined;
    const scene = `${sceneName(entry)}${file === null ? '' : ` (${scriptName(file)})`}`;
    const words = text === null ? `[${stageDirection(entry)}]` : `${speaker ? `${speaker}: ` : ''}${text}`;
    const length = !soundLink ? ' (missing)' : kind === 'music' ? '' : ` (${duration(seconds ?? 0)})`;
    return [
      ...(before?.level === level ? [] : [...(before ? [''] : []), levelName(level)]),
      ...(before && sceneKey(before) === sceneKey(entry) ? [] : ['', scene]),
      `  ${words}${length}`,
    ];
  });
}
