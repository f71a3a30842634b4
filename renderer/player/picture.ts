import { clamp } from '@vueuse/core';
import type { ShallowRef } from 'vue';
import type { Picture } from '../../shared/playable.ts';
import { call } from '../app/bridge.ts';
import { useLatest } from '../ui/latest.ts';
import { withSecondTry } from './second-try.ts';
import { framesIn, type Span, type Subject } from './subject.ts';

export interface Drawn extends Picture {
  subject: Subject;
}

/** At launch, the window may have no width yet. */
const [LEAST_COLUMNS, MOST_COLUMNS] = [1000, 2400];

/** The picture of a span of the subject, or of all of it. The last one stays until the next arrives. */
export function usePicture(subjectOf: () => Subject | null, spanOf: () => Span | null): ShallowRef<Drawn | null> {
  return useLatest(
    () => subjectOf() && { subject: subjectOf() as Subject, span: spanOf() },
    async ({ subject, span }) => {
      const columns = clamp(Math.round(innerWidth * devicePixelRatio), LEAST_COLUMNS, MOST_COLUMNS);
      const range = span && framesIn(subject, span);
      return {
        ...(await withSecondTry(() => call('picture', { playable: subject.playable, range, columns }))),
        subject,
      };
    },
  );
}
