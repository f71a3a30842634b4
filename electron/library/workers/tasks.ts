/** The worker threads' entry point. */
import { crc32 } from 'node:zlib';
import { analyse, type Analysis } from '../../../shared/audio/analysis.ts';
import { decodePieces, frameCount } from '../../../shared/audio/decode.ts';
import { compareAudio, compareAudioBriefly } from '../compare/compare-audio.ts';
import { causeOf, Stale } from '../errors.ts';
import { writeRender } from '../export/write-render.ts';
import { writeSound } from '../export/write-sound.ts';
import { writeText } from '../export/writer.ts';
import { inspectWav, readAudio, type AudioRef } from '../install/audio.ts';
import { withGameFiles } from '../install/game-files.ts';
import { hashCopy } from '../install/hash-copy.ts';
import { readSource } from '../install/read-source.ts';
import { chunk, picture } from '../play/output.ts';
import { scratchBytes, scratchSamples } from './scratch.ts';

const tasks = {
  wake: (): void => {},
  readSource,
  hashCopy,
  analyse: (audio: AudioRef): Analysis =>
    analyse(piecesOf(audio), frameCount(audio.format, audio.size) * audio.format.channels),
  checksum: (audio: AudioRef): number => piecesOf(audio).reduce((crc, samples) => crc32(samples, crc), 0),
  writeSound,
  writeRender,
  writeText,
  inspectWav,
  compareAudio,
  compareAudioBriefly,
  chunk,
  picture,
};

export type Task = keyof typeof tasks;
export type Input<T extends Task> = Parameters<(typeof tasks)[T]>[0];
export type Output<T extends Task> = ReturnType<(typeof tasks)[T]>;

/** Errors cross threads as data. `stale` is the path of a game file that has changed. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; cause: string; stale?: string };

export default function runBatch({ task, inputs }: { task: Task; inputs: never[] }): Outcome<unknown>[] {
  function run(input: never): Outcome<unknown> {
    try {
      return { ok: true, value: tasks[task](input) };
    } catch (error) {
      return { ok: false, cause: causeOf(error), stale: error instanceof Stale ? error.path : undefined };
    }
  }
  return withGameFiles(() => inputs.map(run));
}

function piecesOf(audio: AudioRef): Generator<Int16Array> {
  return decodePieces(audio.format, readAudio(audio, scratchBytes(audio.size)), scratchSamples);
}
