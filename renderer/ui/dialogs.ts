import { shallowRef, type Component } from 'vue';

export const dialog = shallowRef<{ component: Component; props: object } | null>(null);

/** Dialogs load when first opened, which keeps them out of the launch. */
export async function openDialog(loading: Promise<{ default: Component }>, props: object = {}): Promise<void> {
  const { default: component } = await loading;
  dialog.value ??= { component, props };
}

export function closeDialog(): void {
  dialog.value = null;
}
