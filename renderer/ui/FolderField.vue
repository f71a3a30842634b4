<script setup lang="ts">
/** A form's row for the folder that files will be written to. */
defineProps<{ path?: string }>();
defineEmits<{ choose: [] }>();
</script>

<template>
  <span class="muted">To</span>
  <div class="folder line">
    <span class="path field grow clip" :title="path">{{ path }}</span>
    <button type="button" class="button" @click="$emit('choose')">Change…</button>
  </div>
</template>

<style scoped>
.folder {
  width: 100%;
}

.path {
  background: none;
  line-height: 26px;
}
</style>
