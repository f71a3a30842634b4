<script setup lang="ts">
/** The location's scope is empty for all users, the name of a family, or the key of one user. */
import { computed } from 'vue';
import { useNavigation } from '../app/navigation.ts';
import { isFamily } from './names.ts';
import UserList from './UserList.vue';
import UserSounds from './UserSounds.vue';

const navigation = useNavigation();
const scope = computed(() => navigation.here.scope);
</script>

<template>
  <UserList v-if="scope === '' || isFamily(scope)" />
  <UserSounds v-else :key="scope" :user-key="scope" />
</template>
