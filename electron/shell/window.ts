import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle, type Size } from 'electron';
import { z } from 'zod';
import icon from '../../build/icons/icon.png?asset';
import type { UserStore } from '../library/library.ts';
import { PAGE_URL } from './pages.ts';
import { readSettings } from './settings.ts';

const SAVED = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
});

let window: BrowserWindow | undefined;

export function createWindow(user: UserStore): BrowserWindow {
  nativeTheme.themeSource = readSettings(user).theme;
  const saved = SAVED.safeParse(user.setting('window')).data;
  const created = new BrowserWindow({
    ...(saved && isOnScreen(saved.bounds) ? saved.bounds : firstSize()),
    minWidth: 960,
    minHeight: 600,
    title: 'Oni Sounds',
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14161a' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (saved?.maximized) created.maximize();
  created.on('close', () =>
    user.setSetting('window', { bounds: created.getNormalBounds(), maximized: created.isMaximized() }),
  );
  created.on('closed', () => (window = undefined));
  created.webContents.on('will-navigate', (event) => event.preventDefault());
  created.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void created.loadURL(PAGE_URL);
  return (window = created);
}

export function currentWindow(): BrowserWindow | undefined {
  return window;
}

export function raiseWindow(): void {
  if (window?.isMinimized()) window.restore();
  window?.focus();
}

function firstSize(): Size {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(1320, width), height: Math.min(820, height) };
}

/** The display that it was on may be gone. */
function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  return x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
}
