import { ref, type Ref } from 'vue';
import { messageOf } from '../../shared/formats/damage.ts';

/** A dialog's main action. It runs once at a time, and its error stays in the dialog. */
export function useSubmit(action: () => Promise<unknown>): {
  busy: Ref<boolean>;
  failure: Ref<string>;
  submit: () => Promise<void>;
} {
  const [busy, failure] = [ref(false), ref('')];
  async function submit(): Promise<void> {
    if (busy.value) return;
    [busy.value, failure.value] = [true, ''];
    await action().catch((error) => (failure.value = messageOf(error)));
    busy.value = false;
  }
  return { busy, failure, submit };
}
