import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';
import { OUTPUT_RATE } from '../../shared/playable.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { showError } from '../ui/toasts.ts';
import { useAxis } from './axis.ts';
import { Engine } from './engine.ts';
import { frameAt, framesIn, newSeed, secondsAt, type Span, type Subject } from './subject.ts';

const SHORTEST_RANGE = 0.005;
/** Far enough ahead that the stop is not already past when its audio arrives. */
const STOP_DELAY = 0.06;

export const usePlayer = defineStore('player', () => {
  const app = useApp();
  const subject = shallowRef<Subject | null>(null);
  const status = ref<'stopped' | 'playing' | 'paused'>('stopped');
  const position = ref(0);
  const loop = ref(false);
  const range = shallowRef<Span | null>(null);
  /** A cue's present draw has been heard, so the next press draws again, unless a range holds on to it. */
  let spent = false;

  const cue = computed(() => (subject.value?.playable.kind === 'cue' ? subject.value.playable : null));
  const axis = useAxis(subject, position, () => status.value !== 'stopped');
  const { zoom, endless, duration, view, voice } = axis;
  /** The selected range of a stored sound, to export or drag. */
  const clip = computed(() => {
    const held = subject.value;
    return held?.playable.kind === 'sound' && held.link && range.value
      ? { id: held.link.id, range: framesIn(held, range.value, 0) }
      : null;
  });

  let engine: Engine | undefined;
  function prepare(): Engine {
    if (engine) return engine;
    const { output } = (engine = new Engine());
    // Loudness is heard as about the square of the slider's travel.
    watchEffect(() => (output.gain.value = app.settings.volume ** 2), { flush: 'sync' });
    Object.assign(window, { audioOutput: output }); // for measuring what is heard
    return engine;
  }

  function play(seamless = false): void {
    const played = subject.value;
    if (!played) return;
    if (range.value && (position.value < range.value.start || position.value >= range.value.end)) {
      [position.value, seamless] = [range.value.start, false];
    }
    const run = {
      start: frameAt(played, position.value),
      range: range.value && framesIn(played, range.value, 0),
      // An ambient that loops by itself must be able to end.
      loop: loop.value && !endless.value,
    };
    let frames = Infinity;
    status.value = 'playing';
    spent = true;
    prepare().play(
      {
        async fetch(from, count) {
          const chunk = await call('chunk', { playable: played.playable, run, from, count });
          frames = chunk.shape.frames;
          return chunk.samples;
        },
        onHeard(heard) {
          const [start, end] = [run.range?.start ?? 0, Math.min(run.range?.end ?? frames, frames)];
          const frame = run.start + (heard * played.rate) / OUTPUT_RATE;
          position.value = secondsAt(
            played,
            run.loop && frame >= end && end > start ? start + ((frame - start) % (end - start)) : frame,
          );
        },
        onEnd(error) {
          stop();
          if (error) showError(error);
        },
      },
      seamless,
    );
  }

  function stop(): void {
    engine?.stop();
    status.value = 'stopped';
    position.value = range.value?.start ?? 0;
  }

  function load(next: Subject | null, playing: boolean): void {
    status.value = 'stopped';
    [subject.value, range.value, zoom.value, spent] = [next, null, null, false];
    stop();
    if (playing) play();
  }

  /** Puts another subject on the same time axis, without losing the position. */
  function swap(next: Subject): void {
    subject.value = next;
    if (status.value === 'playing') play(true);
  }

  function replay(): void {
    stop();
    if (subject.value && cue.value && spent && !range.value) {
      const playable = { ...cue.value, seed: newSeed(), stopAt: null, last: voice.value?.choice.permutation };
      [subject.value, zoom.value] = [{ ...subject.value, playable }, null];
    }
    play();
  }

  function toggle(): void {
    if (status.value === 'stopped') return replay();
    if (status.value === 'paused') return play();
    engine?.stop();
    status.value = 'paused';
  }

  /** Stops a looping ambient as the game does: its sounds finish or are cut, and its ending plays. */
  function playEnding(): void {
    if (!subject.value || !cue.value || duration.value !== Infinity || status.value === 'stopped') return stop();
    const stopAt = Math.round(frameAt(subject.value, position.value + STOP_DELAY));
    subject.value = { ...subject.value, playable: { ...cue.value, stopAt } };
    play(status.value === 'playing');
  }

  function seek(seconds: number): void {
    if (!subject.value) return;
    position.value = Math.max(0, Math.min(duration.value, seconds));
    if (status.value === 'playing') play();
    else status.value = 'paused';
  }

  function nudge(direction: 1 | -1): void {
    seek(position.value + direction * Math.min(5, (view.value.end - view.value.start) / 10));
  }

  function selectRange(from: number, to: number): void {
    const [start, end] = [Math.max(0, Math.min(from, to)), Math.min(duration.value, Math.max(from, to))];
    range.value = end - start >= SHORTEST_RANGE && !endless.value ? { start, end } : null;
  }

  function markRange(side: keyof Span): void {
    const marked = { start: 0, end: duration.value, ...range.value, [side]: position.value };
    selectRange(marked.start, marked.end);
  }

  watch([loop, range], () => status.value === 'playing' && play(true), { flush: 'sync' });
  app.onOpen(() => load(null, false));

  return {
    ...axis,
    subject,
    status,
    position,
    loop,
    range,
    cue,
    clip,
    prepare,
    load,
    swap,
    play,
    replay,
    toggle,
    stop,
    playEnding,
    seek,
    nudge,
    selectRange,
    markRange,
  };
});
