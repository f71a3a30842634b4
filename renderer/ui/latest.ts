import { shallowRef, watch, type ShallowRef } from 'vue';

/**
 * The answer to the latest question. Only one question is asked at a time, and of those that come meanwhile, only the
 * last is asked. So a held key or a spinning wheel never builds a queue. A null question is not asked.
 */
export function useLatest<Question, Answer>(
  question: () => Question | null,
  ask: (question: Question) => Promise<Answer>,
): ShallowRef<Answer | null> {
  const answer = shallowRef<Answer | null>(null);
  let latest: Question | null = null;
  let asking = false;
  watch(
    question,
    async (next) => {
      latest = next;
      if (next === null) answer.value = null;
      if (asking) return;
      asking = true;
      try {
        for (let asked: Question | null = null; latest !== null && latest !== asked;) {
          const current: Question = (asked = latest);
          const reply = await ask(current).catch((error) => {
            if (latest !== current) return answer.value;
            answer.value = null;
            throw error;
          });
          if (latest !== null) answer.value = reply;
        }
      } finally {
        asking = false;
      }
    },
    { immediate: true },
  );
  return answer;
}
