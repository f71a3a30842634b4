import { toast } from './toasts.ts';

const PATIENCE_MS = 700;

/** Says what is going on for as long as `work` takes, unless it is done at once. */
export function toastIfSlow<T>(text: string, work: Promise<T>): Promise<T> {
  const shown = { text };
  const timer = setTimeout(() => (toast.value = shown), PATIENCE_MS);
  return work.finally(() => {
    clearTimeout(timer);
    if (toast.value === shown) toast.value = null;
  });
}
