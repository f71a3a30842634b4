import { PROCESSOR, type FromOutput, type ToOutput } from './messages.ts';

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

const REPORT_FRAMES = 768;

/** Plays one run at a time, so sounds can never overlap. */
class Output extends AudioWorkletProcessor {
  #run = 0;
  #queue: Float32Array[] = [];
  #last = false;
  /** Samples of the queue that are already played, or were passed while a seamless run was on its way. */
  #offset = 0;
  #played = 0;
  #reported = 0;
  #clock = 0;
  /** The last frame that went out, which fades rather than drops to silence when a run is cut off. */
  #tail = [0, 0];
  #cut = false;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<ToOutput>) => this.#receive(data);
  }

  process(_inputs: unknown, [[left, right]]: Float32Array[][]): boolean {
    if (this.#cut) {
      [left, right].forEach((side, i) =>
        side.set(side.map((_, frame) => this.#tail[i] * (1 - (frame + 1) / side.length))),
      );
      this.#cut = false;
    } else if (this.#queue.length > 0) {
      this.#play(left, right);
    }
    this.#tail = [left[left.length - 1], right[right.length - 1]];
    return true;
  }

  #receive(message: ToOutput): void {
    if (message === 'stop') {
      this.#cut ||= this.#queue.length > 0;
      this.#queue = [];
      return;
    }
    if (message.run !== this.#run) {
      this.#run = message.run;
      this.#queue = [];
      this.#played = message.since === null ? 0 : this.#clock - message.since;
      this.#offset = this.#played * 2;
      this.#reported = -Infinity;
    }
    this.#queue.push(message.samples);
    this.#last = message.last;
  }

  #play(left: Float32Array, right: Float32Array): void {
    let frame = 0;
    while (this.#queue.length > 0 && frame < left.length) {
      const [samples] = this.#queue;
      for (; this.#offset < samples.length && frame < left.length; frame++) {
        left[frame] = samples[this.#offset++];
        right[frame] = samples[this.#offset++];
      }
      if (this.#offset < samples.length) break;
      this.#offset -= samples.length;
      this.#queue.shift();
    }
    this.#played += frame;
    this.#clock += frame;
    const dry = this.#queue.length === 0;
    if (!dry && this.#played - this.#reported < REPORT_FRAMES) return;
    this.#reported = this.#played;
    const report: FromOutput = { run: this.#run, played: this.#played, clock: this.#clock, ended: dry && this.#last };
    this.port.postMessage(report);
  }
}

registerProcessor(PROCESSOR, Output);
