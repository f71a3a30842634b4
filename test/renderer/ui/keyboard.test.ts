import { expect, test, vi } from 'vitest';

test.each([
  ['MacIntel', 'CmdOrCtrl+E', 'Ctrl+E'],
  ['Win32', 'Super+E', 'CmdOrCtrl+E'],
])('on %s only its own modifier gives a command', async (platform, withMeta, withCtrl) => {
  vi.resetModules();
  vi.stubGlobal('navigator', { platform });
  const { acceleratorOf } = await import('../../../renderer/ui/keyboard.ts');
  expect(acceleratorOf({ key: 'e', code: 'KeyE', metaKey: true })).toBe(withMeta);
  expect(acceleratorOf({ key: 'e', code: 'KeyE', ctrlKey: true })).toBe(withCtrl);
});
