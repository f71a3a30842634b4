import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { AUDIO_FILE_LIMITS, type AudioTrack } from '../../../shared/formats/audio-files/track.ts';
import { Damage } from '../../../shared/formats/damage.ts';
import { codeOf } from '../errors.ts';

/** The sound of a video or an M4A file. The app has Chromium's decoders for those, and never comes here. */
export async function* decodeWithFfmpeg(path: string, track: Omit<AudioTrack, 'pieces'>): AsyncGenerator<Pcm> {
  const [rate, channels] = [track.rate, Math.min(2, track.channels)];
  // A header may understate the length. A second past the limit is enough to have the file refused.
  const seconds = Math.min(AUDIO_FILE_LIMITS.seconds, AUDIO_FILE_LIMITS.frames / rate) + 1;
  const input = ['-nostdin', '-v', 'error', '-protocol_whitelist', 'file', '-i', `file:${resolve(path)}`];
  const output = `-map 0:a:0 -t ${seconds} -ar ${rate} -ac ${channels} -f s16le -`.split(' ');
  const options = { encoding: 'buffer', maxBuffer: Infinity, windowsHide: true } as const;
  const { stdout } = await promisify(execFile)('ffmpeg', [...input, ...output], options).catch((error) => {
    throw new Damage(
      codeOf(error) === 'ENOENT'
        ? 'the command line needs ffmpeg for M4A, MP4 and WebM files. Install it, or drop the file on the app'
        : `ffmpeg could not decode it (${String(error.stderr).trim().split('\n').at(-1)})`,
    );
  });
  yield { rate, channels, samples: new Int16Array(stdout.buffer, stdout.byteOffset, stdout.length / 2) };
}
