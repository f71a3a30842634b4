import { shallowRef } from 'vue';
import { messageOf } from '../../shared/formats/damage.ts';

interface Toast {
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => unknown };
}

const SHOWN_MS = { brief: 3000, long: 10_000 };

/** One message at a time: a newer one is always the more useful. */
export const toast = shallowRef<Toast | null>(null);

export function showToast(shown: Toast): void {
  toast.value = shown;
  setTimeout(
    () => toast.value === shown && (toast.value = null),
    SHOWN_MS[shown.failed || shown.action ? 'long' : 'brief'],
  );
}

export function showError(error: unknown): void {
  console.error(error);
  showToast({ text: messageOf(error), failed: true });
}
