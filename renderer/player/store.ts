import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';
import { OUTPUT_RATE } from '../../shared/playable.ts';
import { nextSeed } from '../../shared/playback/next-seed.ts';
import { call } from '../app/bridge.ts';
import { useApp } from '../app/store.ts';
import { useCurrent } from '../current/store.ts';
import { showError } from '../ui/toasts.ts';
import { useAudition } from './audition.ts';
import { useAxis } from './axis.ts';
import { Engine } from './engine.ts';
import { withSecondTry } from './second-try.ts';
import { axisOf, frameAt, framesIn, newSeed, secondsAt, type Span } from './subject.ts';

const SHORTEST_RANGE = 0.005;
/** Far enough ahead that the stop is not already past when its audio arrives. */
const STOP_DELAY = 0.06;

/** The transport: it plays, pauses and seeks in the audition's subject. */
export const usePlayer = defineStore('player', () => {
  const app = useApp();
  const current = useCurrent();
  const audition = useAudition();
  const subject = computed(() => audition.subject);
  const status = ref<'stopped' | 'playing' | 'paused'>('stopped');
  const position = ref(0);
  const loop = ref(false);
  const range = shallowRef<Span | null>(null);
  /** Rises each time that playback reaches its end by itself. */
  const finishes = ref(0);
  /** The cue's current draw has been heard. The next press of Play draws again, unless a range is selected. */
  let spent = false;

  const cue = computed(() => (subject.value?.playable.kind === 'cue' ? subject.value.playable : null));
  const axis = useAxis(subject, position, () => status.value !== 'stopped');
  const { zoom, endless, duration, view, score } = axis;
  /** The selected range of a stored sound, to export or drag. */
  const clip = computed(() => {
    const held = subject.value;
    return held?.playable.kind === 'sound' && current.target.ids.includes(held.playable.id) && range.value
      ? { id: held.playable.id, range: framesIn(held, range.value, 0) }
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
      // An ambient that loops by itself is never looped by the player too, or it could not end.
      loop: loop.value && !endless.value,
    };
    let frames = Infinity;
    status.value = 'playing';
    spent = true;
    prepare().play(
      {
        async fetch(from, count) {
          const chunk = await withSecondTry(() => call('chunk', { playable: played.playable, run, from, count }));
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
          else finishes.value++;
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

  function toggle(): void {
    if (status.value === 'stopped') return audition.play();
    if (status.value === 'paused') return play();
    engine?.stop();
    status.value = 'paused';
  }

  /** Stops a looping ambient as the game does: its sounds finish or are cut, and its ending plays. */
  function playEnding(): void {
    if (!subject.value || !cue.value || duration.value !== Infinity || status.value === 'stopped') return stop();
    // In whole hundredths of a second, so that an export can be asked for the same moment.
    const seconds = Number((position.value + STOP_DELAY).toFixed(2));
    audition.changeDraw({ stopAt: Math.round(frameAt(subject.value, seconds)) });
    if (status.value === 'paused') play();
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
  watch([subject, () => audition.due], ([now, due], [before]) => {
    if (!now || !before || axisOf(now) !== axisOf(before)) {
      stop();
      [range.value, zoom.value, position.value, spent] = [null, null, 0, false];
    } else if (now !== before && status.value === 'playing') play(true);
    if (!due) return;
    stop();
    if (cue.value && spent && !range.value) {
      spent = false;
      return audition.changeDraw({
        seed: score.value ? nextSeed(score.value, cue.value.seed, newSeed) : newSeed(),
        stopAt: null,
      });
    }
    audition.wanted = null;
    play();
  });
  // Another way of hearing the item is heard at once.
  watch(
    [() => current.level, () => audition.inGame, () => audition.through],
    () => (status.value === 'playing' ? audition.play() : audition.picked()),
    { flush: 'sync' },
  );

  return {
    ...axis,
    subject,
    status,
    position,
    loop,
    range,
    finishes,
    cue,
    clip,
    prepare,
    play,
    toggle,
    stop,
    playEnding,
    seek,
    nudge,
    selectRange,
    markRange,
  };
});
