import { signal } from '../fixtures/index.ts';
import { expect } from './app.ts';

export const RATE = 44_100;
/** A longer run of zeros is silence between sounds, or a busy machine starving the output. */
const GAP_FRAMES = 48;
const POLLING = { intervals: [40] };

/**
 * Records what passes the app's output node. A track's queue keeps every frame however busy the page is, which a
 * ScriptProcessorNode doesn't, and the page's security policy allows no worklet from outside.
 */
export async function listen({ page }) {
  await page.waitForFunction(() => window.audioOutput);
  await page.evaluate(() => {
    const tap = new MediaStreamAudioDestinationNode(window.audioOutput.context);
    window.audioOutput.connect(tap);
    const { readable } = new MediaStreamTrackProcessor({
      track: tap.stream.getAudioTracks()[0],
      maxBufferSize: 60_000,
    });
    window.tape = { tap, channels: [[], []] };
    const write = (data) => {
      window.tape.channels.forEach((channel, planeIndex) => {
        const plane = new Float32Array(data.numberOfFrames);
        data.copyTo(plane, { planeIndex, format: 'f32-planar' });
        channel.push(...plane);
      });
      data.close();
    };
    void readable.pipeTo(new WritableStream({ write }));
  });
  await page.waitForFunction(() => window.tape.channels[0].length > 0);

  let from = 0;
  async function tape(channel = 0) {
    const text = await page.evaluate(
      ([side, start]) => new Uint8Array(Float32Array.from(window.tape.channels[side].slice(start)).buffer).toBase64(),
      [channel, from],
    );
    return new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer);
  }
  const heard = async (channel = 0) => withoutGaps(await tape(channel));
  const latest = async (seconds = 0.1) => (await tape()).slice(-seconds * RATE);
  const isSilent = (samples) => samples.length >= RATE / 5 && samples.every((sample) => sample === 0);
  const forget = async () => (from = await page.evaluate(() => window.tape.channels[0].length));

  return {
    /** All sound since `forget`. */
    heard,
    forget,
    /** Polls a measure of the last `seconds` of output, gaps included. */
    now: (measure, seconds = 0.1) => expect.poll(async () => measure(await latest(seconds)), POLLING),
    /** Waits for so much sound since `forget`, and returns it. */
    async hear(seconds) {
      await expect.poll(async () => (await heard()).length, POLLING).toBeGreaterThanOrEqual(seconds * RATE);
      return (await heard()).slice(0, seconds * RATE);
    },
    /** Waits for silence, and returns and forgets what came before. */
    async silence() {
      await expect.poll(async () => isSilent(await latest(0.2)), POLLING).toBe(true);
      const before = await heard();
      await forget();
      return before;
    },
    /** Waits for a sound and its end. */
    async whole(seconds) {
      await this.hear(seconds * 0.98);
      return this.silence();
    },
  };
}

function withoutGaps(samples) {
  const kept = [];
  let zeros = 0;
  for (const sample of samples) {
    if (sample !== 0) kept.push(...Array(kept.length > 0 && zeros < GAP_FRAMES ? zeros : 0).fill(0), sample);
    zeros = sample === 0 ? zeros + 1 : 0;
  }
  return kept;
}

export const decibels = (ratio) => 20 * Math.log10(ratio);
export const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** A tone's frequency to the nearest 20 Hz, from its rising zero crossings. Zero for silence. */
export function hertzOf(samples) {
  const rises = [...samples.keys()].filter((i) => samples[i - 1] < 0 && samples[i] >= 0);
  return rises.length < 2 ? 0 : Math.round(((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]) / 20) * 20;
}

/** The amplitude at one frequency, through a Hann window. */
export function amplitudeAt(samples, hertz) {
  const sum = (wave) =>
    samples.reduce(
      (total, sample, i) =>
        total + sample * Math.sin((Math.PI * i) / samples.length) ** 2 * wave((2 * Math.PI * hertz * i) / RATE),
      0,
    );
  return (4 * Math.hypot(sum(Math.sin), sum(Math.cos))) / samples.length;
}

/** How far what was heard is from 16-bit samples at 22,050 Hz, in decibels, where the two line up best. */
export function residual(heard, samples) {
  const wanted = Array.from(samples.slice(0, heard.length / 2 - 100), (sample) => sample / 32_768);
  const errorAt = (lag) => rms(wanted.map((sample, i) => sample - (heard[2 * i + lag] ?? 0)));
  return decibels(Math.min(...Array.from({ length: 128 }, (_, i) => errorAt(i - 64))) / rms(wanted));
}

/** A slow rise, so that each sample that is heard tells where in the sound it is. */
export const RAMP_SECONDS = 60;
export const ramp = () => signal((time) => 0.1 + (0.8 * time) / RAMP_SECONDS, { seconds: RAMP_SECONDS, level: 1 });
export const secondsOf = (sample) => ((Math.abs(sample) - 0.1) / 0.8) * RAMP_SECONDS;
