import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Picture } from '../../shared/playable.ts';
import type { Score } from '../../shared/playback/score.ts';
import { usePicture, type Drawn } from './picture.ts';
import { frameAt, type Span, type Subject } from './subject.ts';
import { zoomed } from './view.ts';

/** A looping ambient has no end, so its timeline turns pages. */
const PAGE_SECONDS = 20;

interface Axis {
  zoom: ShallowRef<Span | null>;
  endless: Ref<boolean>;
  picture: ShallowRef<Drawn | null>;
  duration: ComputedRef<number>;
  view: ComputedRef<Span>;
  voice: ComputedRef<Picture['voices'][number] | null>;
  /** The score of the cue, once a picture of it has come. */
  score: ComputedRef<Score | null>;
  zoomBy(factor: number, centre?: number, shift?: number): void;
}

/** The same for every draw of one cue, heard in one way. */
function cueOf(subject: Subject | null): string | null {
  const playable = subject?.playable;
  return playable?.kind === 'cue' ? [playable.id, playable.level, playable.only].join() : null;
}

/** The part of the player's subject that is on show, and its picture. While `follows`, the playhead stays in view. */
export function useAxis(subject: ComputedRef<Subject | null>, position: Ref<number>, follows: () => boolean): Axis {
  const zoom = shallowRef<Span | null>(null);
  const page = computed(() => Math.floor(position.value / PAGE_SECONDS));
  const endless = ref(false);
  const asked = computed(() =>
    endless.value ? { start: page.value * PAGE_SECONDS, end: (page.value + 1) * PAGE_SECONDS } : zoom.value,
  );
  const picture = usePicture(
    () => subject.value,
    () => asked.value,
  );
  const duration = computed(
    () => subject.value?.seconds ?? (picture.value ? picture.value.shape.frames / picture.value.shape.rate : 0),
  );
  const view = computed(
    () => asked.value ?? { start: 0, end: Number.isFinite(duration.value) ? duration.value : PAGE_SECONDS },
  );
  const drawn = computed(() => (picture.value?.subject === subject.value ? picture.value : null));
  /** The voice under the playhead, or else the first. */
  const voice = computed(() => {
    const frame = subject.value ? frameAt(subject.value, position.value) : 0;
    return (
      drawn.value?.voices.findLast(({ start, end }) => start <= frame && frame < end) ??
      drawn.value?.voices.at(0) ??
      null
    );
  });
  const score = computed(() =>
    picture.value && cueOf(picture.value.subject) === cueOf(subject.value) ? picture.value.score : null,
  );

  function zoomBy(factor: number, centre = position.value, shift = 0): void {
    if (!endless.value) zoom.value = zoomed(view.value, duration.value, factor, centre, shift);
  }

  // While an ambient plays its ending, the timeline still turns pages. Afterwards it shows the whole performance.
  watch([drawn, follows, () => cueOf(subject.value)], ([now, following, cue], [, , before]) => {
    if (now) endless.value = now.shape.frames === Infinity || (endless.value && following && cue === before);
    else if (cue !== before) endless.value = false;
  });
  watch(position, (now) => {
    const shown = zoom.value;
    if (shown && (now < shown.start || now > shown.end) && follows()) {
      zoomBy(1, shown.start, (now - shown.start) / (shown.end - shown.start));
    }
  });

  return { zoom, endless, picture, duration, view, voice, score, zoomBy };
}
