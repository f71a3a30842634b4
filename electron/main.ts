import { join } from 'node:path';
import { app } from 'electron';
import { findHome } from './library/library.ts';
import { setUpDialogs } from './shell/dialogs.ts';
import { createHandlers } from './shell/handlers/index.ts';
import { serve } from './shell/ipc.ts';
import { launchRoot } from './shell/launch.ts';
import { setUpMenu } from './shell/menu.ts';
import { registerScheme, servePages } from './shell/pages.ts';
import { Desk } from './shell/desk.ts';
import { createWindow, raiseWindow } from './shell/window.ts';

const home = findHome();
if (process.env.ONI_SOUNDS_HOME) app.setPath('userData', join(home.indexes, '..', 'window'));
const root = launchRoot();

if (app.requestSingleInstanceLock({ root })) start();
else app.quit();

function start(): void {
  const desk = new Desk(home);
  registerScheme();
  setUpMenu();
  setUpDialogs(desk.user);
  serve(createHandlers(desk));
  desk.start(root);

  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { root } = data as { root: string | null };
    if (root) desk.open(root);
    raiseWindow();
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    desk.open(path);
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desk.close().finally(() => app.exit());
  });

  void app.whenReady().then(() => {
    servePages();
    createWindow(desk.user).on('focus', () => desk.refresh());
  });
}
