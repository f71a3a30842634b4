import { expect, test, vi } from 'vitest';
import { asked, emit, openWindow, settle } from './window.ts';

vi.stubGlobal('requestAnimationFrame', (run) => run());
vi.stubGlobal('requestIdleCallback', (run) => run());

test('a star fetches the rows again, but neither the findings nor the duplicates', async () => {
  await openWindow();
  (await import('../../renderer/problems/store.ts')).useFindings();
  (await import('../../renderer/duplicates/store.ts')).useDuplicates();
  async function askedAfter(changed) {
    await settle();
    asked.length = 0;
    emit('changed', changed);
    await settle();
    return asked.toSorted();
  }
  expect(await askedAfter('collections')).toEqual(['search']);
  expect(await askedAfter('items')).toEqual(['duplicates', 'findings', 'search']);
});
