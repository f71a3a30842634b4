<script setup lang="ts">
import type { Component } from 'vue';
import { COMMANDS, type CommandName } from '../../shared/commands.ts';
import type { Target } from '../current/item.ts';
import IconButton from '../ui/IconButton.vue';
import { keysOf, run } from './commands.ts';

defineProps<{ command: CommandName; icon: Component; label?: string; target?: Target }>();
</script>

<template>
  <IconButton
    :icon="icon"
    :label="label ?? COMMANDS[command].label"
    :keys="keysOf(command)"
    @click="run(command, target)"
  />
</template>
