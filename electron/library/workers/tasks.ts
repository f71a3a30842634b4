/** The worker threads' entry point. A task may be async. */
import { crc32 } from 'node:zlib';
import { prepareAudioFile } from '../audio-files/prepare.ts';
import { traitsOfAudio, traitsOfFile } from '../alike/traits.ts';
import type { Window } from '../../../shared/audio/matching/identify/windows.ts';
import { check } from '../check/check.ts';
import { compareAudio, compareAudioBriefly } from '../compare/compare-audio.ts';
import { compareWithFile } from '../compare/compare-file.ts';
import { causeOf, codeOf, Stale } from '../errors.ts';
import { planExport, planUnlisted, previewExport } from '../export/plan-export.ts';
import type { ManifestJob } from '../export/write-manifest.ts';
import { writeRender } from '../export/write-render.ts';
import { writeSound } from '../export/write-sound.ts';
import { writeText } from '../export/writer.ts';
import { onIndex, onSnapshot } from '../index/connection.ts';
import { publish } from '../index/derive/publish.ts';
import { storeFingerprints } from '../index/fingerprints.ts';
import { storeAnalyses } from '../index/measure.ts';
import { confirmNear, shortlistNear, storeNear } from '../index/near.ts';
import { storeSources } from '../index/store-sources.ts';
import { piecesOf, type AudioRef } from '../install/audio.ts';
import { keepGameFiles } from '../install/game-files.ts';
import { chunk, picture, spectrogram } from '../play/output.ts';
import { likenessOfAll } from '../queries/likeness.ts';
import { transcriptOf } from '../queries/transcript.ts';
import { listUsers } from '../queries/users.ts';
import { modTasks } from '../mod/tasks.ts';

const tasks = {
  wake: (): void => {},

  // These write the index.
  storeSources: onIndex(storeSources),
  publish: onIndex(publish),
  storeAnalyses: onIndex(storeAnalyses),
  storeFingerprints: onIndex(storeFingerprints),
  storeNear: onIndex(storeNear),

  // Queries that go through a whole install, which would hold up the window's main thread.
  check: onSnapshot(check),
  transcript: onSnapshot(transcriptOf),
  users: onSnapshot(listUsers),
  likenessOfAll: onSnapshot(likenessOfAll),
  shortlistNear: onSnapshot(shortlistNear),
  planExport: onSnapshot(planExport),
  planUnlisted: onSnapshot(planUnlisted),
  previewExport: onSnapshot(previewExport),

  checksum: (audio: AudioRef): number => piecesOf(audio).reduce((crc, samples) => crc32(samples, crc), 0),
  writeSound,
  writeRender,
  writeText,
  readManifest: async (path: string) => (await import('../export/write-manifest.ts')).readManifest(path),
  writeManifest: async (job: ManifestJob) => (await import('../export/write-manifest.ts')).writeManifest(job),
  prepareAudioFile,
  compareWithFile,
  compareAudio,
  compareAudioBriefly,
  confirmNear,
  traitsOfAudio,
  traitsOfFile,
  readClip: async (file: { path: string; name?: string }) => (await import('../identify/tasks.ts')).readClip(file),
  searchWindow: async (input: { index: string; args: [Window] }) =>
    (await import('../identify/tasks.ts')).searchWindow(input),
  chunk,
  picture,
  spectrogram,
  ...modTasks,
};

export type Task = keyof typeof tasks;
export type TaskInput<T extends Task> = Parameters<(typeof tasks)[T]>[0];
export type TaskOutput<T extends Task> = Awaited<ReturnType<(typeof tasks)[T]>>;
/** The tasks that are functions of a connection, and what each takes besides. */
export type IndexTask = { [T in Task]: TaskInput<T> extends { index: string } ? T : never }[Task];
export type Args<T extends IndexTask> = (TaskInput<T> & { args: unknown[] })['args'];

/** Errors cross threads as data. `stale` is the path of a game file that has changed. */
export interface Failure {
  ok: false;
  cause: string;
  stale?: string;
  code?: string;
}
export type Reply<Value> = { ok: true; value: Value } | Failure;

export default async function runBatch({ task, inputs }: { task: Task; inputs: never[] }): Promise<Reply<unknown>[]> {
  const replies: Reply<unknown>[] = [];
  const release = keepGameFiles();
  for (const input of inputs) {
    try {
      replies.push({ ok: true, value: await tasks[task](input) });
    } catch (error) {
      const stale = error instanceof Stale ? error.path : undefined;
      replies.push({ ok: false, cause: causeOf(error), stale, code: codeOf(error) });
    }
  }
  release();
  return replies;
}
