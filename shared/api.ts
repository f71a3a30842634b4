/** The one contract between the window and the main process. The window imports only its types. */
import { z } from 'zod';
import type { Likened, NearSet } from './alike.ts';
import type { AppState, Changed, Compared, SearchReply, Side, TaskName } from './app-state.ts';
import type { CommandName } from './commands.ts';
import type { Details } from './details.ts';
import type { Diff } from './diff.ts';
import type { DuplicateTotals } from './duplicates.ts';
import type { ExportPreview, ExportSummary } from './export.ts';
import type { Finding } from './findings.ts';
import { ENCODINGS } from './formats/subtitles.ts';
import type { Identified } from './identify.ts';
import { LIMITS } from './limits.ts';
import type { Row, SoundRow } from './model.ts';
import { MOD_INPUTS, type ModOutputs, type ModState } from './mod/api.ts';
import { OUTPUT_RATE, type Chunk, type Picture } from './playable.ts';
import type { Progress } from './progress.ts';
import { SORT_COLUMNS } from './search.ts';
import { CONVERSION, EXPORT_CHOICES, SETTINGS, type Settings } from './settings.ts';
import type { TranscriptEntry } from './transcript.ts';
import type { User, UserSound } from './uses/users.ts';

const none = z.undefined();
const whole = z.int().min(0);
const ids = z.array(whole);
const level = whole.nullable();
const text = z.string().max(LIMITS.queryLength);
const collection = z.string().max(100);
const newName = collection.trim().min(1);
const seed = z.uint32();
const range = z.object({ start: z.int(), end: z.int() }).refine(({ start, end }) => end >= start);
const soundRange = range.refine(({ start }) => start >= 0);
const like = z.array(z.int()).max(1000).optional();
const sort = z.object({ column: z.enum(SORT_COLUMNS), descending: z.boolean(), like }).nullable();
/** A page's own query and the user's, which must both match. */
const queries = z.array(text).max(2);
const search = z.object({ queries, sort });
const source = z.union([z.enum(['folder', 'file', 'sample']), whole]);
const exporting = z.object({
  what: z.union([ids, search]),
  options: EXPORT_CHOICES.extend({ overwrite: z.boolean(), range: soundRange.optional() }),
});
const take = z.object({
  seed,
  level,
  seconds: z.number().min(0).max(LIMITS.renderSeconds),
  only: whole.optional(),
  range: soundRange.optional(),
});
const playable = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('sound'),
    id: whole,
    copy: whole.optional(),
    rate: z.number().min(1000).max(LIMITS.rate).optional(),
  }),
  z.object({ kind: z.literal('difference'), a: whole, b: whole }),
  z.object({
    kind: z.literal('cue'),
    id: whole,
    seed,
    level,
    stopAt: level,
    only: whole.optional(),
  }),
]);

/** What each call takes. Main checks every payload against these. */
export const INPUTS = {
  start: none,
  saveSettings: SETTINGS,
  /** A dialog, the sample, or a place by its id. */
  open: source,
  /** Takes a place out of the recent ones. */
  forget: whole,
  /** Gives an id to one of the audio files that come with the sample. */
  sampleFile: z.enum(['clip', 'replacement']),
  resume: none,
  cancel: z.enum(['index', 'export', 'diff', 'identify', 'mod', 'build']),
  encodingPreviews: none,
  setEncoding: z.enum(Object.keys(ENCODINGS)),
  showGameFile: z.string(),

  search,
  count: z.array(queries).max(8),
  rows: ids.max(1000),
  details: z.object({ id: whole, level }),
  duplicates: none,
  near: none,
  /** Of a sound, a cue or an audio file. It waits for the install's fingerprints. */
  traits: whole,
  findings: none,
  users: none,
  /** A user by its key. */
  userSounds: z.string(),
  transcript: none,
  copy: z.union([z.string(), z.object({ ids, withText: z.boolean() })]),

  /** Starts the worker threads, once the window has painted. */
  wake: none,
  chunk: z.object({
    playable,
    run: z.object({ start: z.number(), range: soundRange.nullable(), loop: z.boolean() }),
    from: whole,
    count: whole.max(OUTPUT_RATE),
  }),
  picture: z.object({ playable, range: range.nullable(), columns: whole.max(8000) }),
  spectrogram: z.object({ playable, range, columns: whole.max(8000), top: z.number().positive().max(LIMITS.rate) }),

  keep: z.object({ collection, ids }),
  unkeep: z.object({ collection, ids }),
  createCollection: z.object({ name: newName, ids }),
  renameCollection: z.object({ collection: newName, name: newName }),
  deleteCollection: newName,
  undo: none,

  chooseExportFolder: none,
  previewExport: exporting,
  export: exporting,
  /** A scene by its key. */
  previewScene: z.string(),
  exportScene: z.object({ scene: z.string(), overwrite: z.boolean() }),
  render: take.extend({
    ...CONVERSION.shape,
    ids,
    eachOnce: z.boolean().optional(),
    variations: z.int().min(1).max(LIMITS.variations),
    overwrite: z.boolean(),
  }),
  showExport: none,
  drag: CONVERSION.extend({ ids, range: soundRange.optional() }),
  dragCue: take.extend({ ...CONVERSION.shape, id: whole }),
  saveReport: z.object({
    format: z.enum(['csv', 'json']),
    /** Narrows the changes or the findings to those on show. */
    filter: z.object({ scope: text, query: text }).optional(),
    report: z.union([z.enum(['diff', 'findings', 'transcript']), z.record(z.string(), queries)]),
  }),

  compare: z.object({ a: whole, b: whole }),
  side: whole,
  chooseAudioFile: none,
  /** Takes the id of an audio file. */
  identify: whole,
  findSide: z.object({ query: text, other: z.boolean() }),
  /** With no source, compares with the same install as before. Unless `swapped` says, a game comes before a mod. */
  diff: z.object({ source: source.nullable(), swapped: z.boolean().optional() }),

  ...MOD_INPUTS,
};

interface Outputs extends ModOutputs {
  start: { state: AppState; settings: Settings };
  encodingPreviews: Record<string, string[]>;
  search: SearchReply;
  count: number[];
  rows: Row[];
  details: Details | null;
  duplicates: DuplicateTotals;
  /** Null until they have been looked for. */
  near: NearSet[] | null;
  traits: Likened;
  findings: Finding[];
  users: User[];
  userSounds: UserSound[];
  transcript: TranscriptEntry[];
  /** How many subtitles were copied. */
  copy: number;
  sampleFile: number;
  chunk: Chunk;
  picture: Picture;
  spectrogram: Uint8ClampedArray;
  /** How many entries were added or removed. */
  keep: number;
  unkeep: number;
  undo: boolean;
  previewExport: ExportPreview;
  export: ExportSummary;
  previewScene: ExportPreview;
  exportScene: ExportSummary;
  render: ExportSummary;
  /** These three are null where the user cancelled. */
  saveReport: string | null;
  chooseAudioFile: number | null;
  identify: Identified | null;
  diff: (Diff & { other: string; swapped: boolean }) | null;
  compare: Compared;
  side: Side;
  findSide: SoundRow[];
}

export interface Events {
  state: AppState;
  /** Comes after the state that goes with it. */
  changed: Changed;
  progress: { task: TaskName; progress: Progress | null };
  command: CommandName;
  mod: ModState | null;
}

export type Call = keyof typeof INPUTS;
export type Input<Name extends Call> = z.infer<(typeof INPUTS)[Name]>;
export type Output<Name extends Call> = Name extends keyof Outputs ? Outputs[Name] : unknown;
export type Handlers<Names extends Call = Call> = {
  [Name in Names]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>;
};

/** Errors cross processes as data. */
export type Reply<Value> = { value: Value } | { error: string };

export interface Bridge {
  call<Name extends Call>(name: Name, input: Input<Name>): Promise<Reply<Output<Name>>>;
  on<Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => void): void;
  /** Opens a dropped install, or gives a dropped audio file an id. The page never learns or supplies the path. */
  drop(file: object): Promise<Reply<number | null>>;
}
