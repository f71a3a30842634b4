import { expect } from './app.ts';

/** Drags with the real mouse. Only the system's own drag, which needs another program to drop on, is left out. */
export async function dragOut(app, source) {
  await app.electron.evaluate(({ BrowserWindow }) => {
    globalThis.dragged = null;
    BrowserWindow.getAllWindows()[0].webContents.startDrag = ({ files }) => (globalThis.dragged = files);
  });
  await source.hover();
  await app.page.mouse.down();
  await app.page.mouse.move(20, 20, { steps: 4 });
  const dragged = () => app.electron.evaluate(() => globalThis.dragged);
  await expect.poll(dragged).not.toBeNull();
  await app.page.mouse.up();
  return dragged();
}
