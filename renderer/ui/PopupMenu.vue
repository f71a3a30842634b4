<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  DropdownMenuCheckboxItem,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuRoot,
  DropdownMenuSeparator,
} from 'reka-ui';
import { menu, type MenuItem } from './menu.ts';

const { at, entries, opener } = menu.value ?? { at: new DOMRect(), entries: [], opener: null };
const reference = { getBoundingClientRect: (): DOMRect => at };

function close(item?: MenuItem): unknown {
  menu.value = null;
  if (opener instanceof HTMLElement) opener.focus();
  return item?.run();
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="close()">
    <DropdownMenuContent
      class="popup-menu"
      aria-label="Menu"
      :aria-labelledby="undefined"
      align="start"
      loop
      :reference="reference"
      :side-offset="3"
      :collision-padding="8"
      @close-auto-focus.prevent
    >
      <template v-for="(entry, i) in entries" :key="i">
        <DropdownMenuSeparator v-if="entry === ''" class="separator" />
        <DropdownMenuLabel v-else-if="typeof entry === 'string'" class="heading">{{ entry }}</DropdownMenuLabel>
        <component
          :is="entry.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
          v-else
          class="item line"
          :model-value="entry.checked"
          :disabled="entry.disabled"
          @select.prevent="close(entry)"
        >
          <Check v-if="entry.checked" />
          <span class="grow clip at-start">{{ entry.label }}</span>
          <span v-if="entry.hint" class="hint clip at-start muted small">{{ entry.hint }}</span>
        </component>
      </template>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style>
.popup-menu {
  z-index: 10;
  min-width: 200px;
  max-width: 640px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px;
  overflow: auto;
  border: 1px solid var(--line-strong);
  border-radius: 8px;
  outline: none;
  background: var(--raised);
  box-shadow: var(--shadow);

  .item {
    position: relative;
    gap: 24px;
    height: 26px;
    padding: 0 10px 0 28px;
    border-radius: 5px;
  }

  .grow {
    flex: 1 0 auto;
    max-width: 100%;
  }

  .item[data-highlighted] {
    background: var(--selected);
  }

  .item[data-disabled] {
    opacity: 0.45;
  }

  .lucide {
    position: absolute;
    left: 7px;
    color: var(--accent);
  }

  .heading {
    padding: 6px 28px 3px;
  }

  .separator {
    margin: 4px;
    border-top: 1px solid var(--line-strong);
  }
}
</style>
