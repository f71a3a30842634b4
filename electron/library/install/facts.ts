import type { Format } from '../../../shared/audio/format.ts';
import type { Problem } from '../../../shared/findings.ts';
import type { CueFields } from '../../../shared/formats/cues.ts';
import type { LevelTitle, Subtitle } from '../../../shared/formats/subtitles.ts';
import type { UseFact } from '../../../shared/formats/uses/use.ts';
import type { Platform } from '../../../shared/model.ts';

export interface CopyFact extends Format {
  instance: number;
  /** Without its tag; null if it has none. */
  name: string | null;
  platform: Platform;
  flags: number;
  tag: number;
  ticks: number;
  /** In the `.raw`, or in the `.oni` file itself. */
  offset: number;
  size: number;
  frames: number;
  hash: string | null;
}

export interface CueFact {
  instance: number;
  name: string;
  fields: CueFields;
}

/** Everything that one source says. */
export interface Facts {
  copies: CopyFact[];
  cues: CueFact[];
  subtitles: Subtitle[];
  titles: LevelTitle[];
  uses: UseFact[];
  /** The folder under IGMD that a level names for its scripts. */
  folders: { name: string }[];
  /** A script's text. What it names depends on the other scripts of its level. */
  scripts: { text: string }[];
  problems: Omit<Problem, 'file' | 'level'>[];
  /** A file couldn't be read. It may become readable without a change of its stamp, so it is read again next time. */
  unsettled?: boolean;
}

export function noFacts(): Facts {
  return { copies: [], cues: [], subtitles: [], titles: [], uses: [], folders: [], scripts: [], problems: [] };
}

/** The facts of a file that can't be read now, but may be readable later. */
export function unreadableFacts(cause: string): Facts {
  return { ...noFacts(), problems: [{ kind: 'file', name: null, cause }], unsettled: true };
}
