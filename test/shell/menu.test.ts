import { expect, onTestFinished, test, vi } from 'vitest';

// No Mac is at hand in a test, so this looks at the menu that Electron would be given there.
const built = vi.hoisted(() => ({ template: [] }));
vi.mock('electron', () => ({
  Menu: { buildFromTemplate: (template) => (built.template = template), setApplicationMenu() {} },
}));
vi.mock('../../electron/shell/ipc.ts', () => ({ emit() {} }));

test('on macOS, where only the menu makes the keys for editing text work, it has them all', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  onTestFinished(() => platform.mockRestore());
  (await import('../../electron/shell/menu.ts')).setUpMenu();
  const { submenu } = built.template.find(({ label }) => label === '&Edit');
  expect(submenu.flatMap(({ role }) => role ?? [])).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
});
