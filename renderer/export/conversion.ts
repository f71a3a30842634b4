import type { Conversion } from '../../shared/conversion.ts';
import { useApp } from '../app/store.ts';

/** The rate and peak that the export dialogs remember. A drag has no dialog, so it takes these too. */
export function chosenConversion(): Conversion {
  const { rate, normalize } = useApp().settings.exportChoices;
  return { rate, normalize };
}
