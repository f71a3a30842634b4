<script setup lang="ts">
const { min = 0, step = 'any' } = defineProps<{ label: string; min?: number; max: number; step?: string }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <input v-model="value" class="field figure" type="number" required :aria-label="label" :min :max :step />
</template>

<style scoped>
input {
  width: 58px;
  padding: 0 6px;
}

input::-webkit-inner-spin-button {
  display: none;
}
</style>
