import { OUTPUT_RATE } from '../../shared/playable.ts';
import { PROCESSOR, type FromOutput, type ToOutput } from './messages.ts';
import workletUrl from './output.worklet.ts?worker&url';

/** A source of output frames, and who to tell how far it has been heard. */
interface Stream {
  fetch(from: number, count: number): Promise<Float32Array>;
  onHeard(frames: number): void;
  onEnd(error?: unknown): void;
}

interface Run {
  id: number;
  stream: Stream;
  since: number | null;
  fetched: number;
  played: number;
  state: 'idle' | 'fetching' | 'complete';
}

/** A short first chunk starts the sound sooner. */
const CHUNK_FRAMES = { first: 6144, later: 16_384 };
const FRAMES_AHEAD = OUTPUT_RATE;

/** Feeds the audio thread. The context runs at the rate that chunks come in, so the browser's nodes never resample. */
export class Engine {
  /** All playback passes this node. */
  readonly output: GainNode;
  readonly #port: Promise<MessagePort>;
  /** The run that is being fed, after any that it is about to take over from. */
  #runs: Run[] = [];
  #lastId = 0;
  #clock: number | null = null;

  constructor() {
    const context = new AudioContext({ sampleRate: OUTPUT_RATE, latencyHint: 'interactive' });
    this.output = new GainNode(context);
    this.output.connect(context.destination);
    this.#port = context.audioWorklet.addModule(workletUrl).then(() => {
      const node = new AudioWorkletNode(context, PROCESSOR, { numberOfInputs: 0, outputChannelCount: [2] });
      node.connect(this.output);
      node.port.onmessage = ({ data }) => this.#receive(data);
      return node.port;
    });
  }

  /** With `seamless`, the stream starts at the moment last heard, and takes over from the present one without a gap. */
  play(stream: Stream, seamless: boolean): void {
    if (!seamless || this.#clock === null) this.stop();
    const run: Run = { id: ++this.#lastId, stream, since: this.#clock, fetched: 0, played: 0, state: 'idle' };
    this.#runs.push(run);
    void this.#feed(run);
  }

  stop(): void {
    this.#runs = [];
    this.#clock = null;
    this.#send('stop');
  }

  async #feed(run: Run): Promise<void> {
    const isCurrent = (): boolean => this.#runs.at(-1) === run;
    try {
      while (isCurrent() && run.state === 'idle' && run.fetched - run.played < FRAMES_AHEAD) {
        const count = CHUNK_FRAMES[run.fetched === 0 ? 'first' : 'later'];
        run.state = 'fetching';
        const samples = await run.stream.fetch(run.fetched, count);
        const last = samples.length < count * 2;
        run.state = last ? 'complete' : 'idle';
        run.fetched += count;
        if (isCurrent()) this.#send({ run: run.id, samples, last, since: run.since });
      }
    } catch (error) {
      if (isCurrent()) this.#end(run, error);
    }
  }

  #receive({ run: id, played, clock, ended }: FromOutput): void {
    const run = this.#runs.find((known) => known.id === id);
    if (!run) return;
    this.#runs = this.#runs.slice(this.#runs.indexOf(run));
    this.#clock = clock;
    run.played = played;
    run.stream.onHeard(played);
    if (ended && this.#runs.length === 1) this.#end(run);
    else void this.#feed(run);
  }

  #end(run: Run, error?: unknown): void {
    this.stop();
    run.stream.onEnd(error);
  }

  #send(message: ToOutput): void {
    void this.#port.then((port) => port.postMessage(message, message === 'stop' ? [] : [message.samples.buffer]));
  }
}
