import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';

export { expect };
export const ROOT = join(import.meta.dirname, '../..');
export const SAMPLE = join(ROOT, 'test/fixtures/installs/retail');
export const INSTALLS = join(ROOT, 'test/fixtures/installs');

/** Starts the real app. `executable` is a packed one; without it, the checkout's build runs. */
export async function launchApp({ home, args = [], executable = undefined, env = {} }) {
  const electron = await _electron.launch({
    executablePath: executable ?? process.env.ONI_SOUNDS_ELECTRON,
    args: [...(executable ? [] : [ROOT]), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args],
    env: { ...process.env, ONI_SOUNDS_HOME: home, ...env },
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  const rows = page.locator('[role=rowgroup] > [role=row]');
  const names = rows.locator('> :first-child > .clip');
  const searchBox = page.getByRole('textbox', { name: 'Search' });
  return {
    electron,
    page,
    errors,
    rows,
    row: (text) => rows.filter({ hasText: text }),
    names: () => names.allTextContents(),
    /** Waits until the list is just these. */
    lists: (...wanted) => expect(names).toHaveText(wanted),
    async search(query, ...wanted) {
      await searchBox.fill(query);
      await expect(names).toHaveText(wanted);
    },
    /** Waits until the list is up and its waveforms are drawn. */
    async indexed() {
      await expect(rows.first().locator('svg:not(.waiting)').first()).toBeVisible();
      await expect(page.locator('svg.waiting, progress')).toHaveCount(0);
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    searchBox,
    selected: rows.and(page.locator('[aria-selected=true]')),
    tally: page.getByRole('banner').getByRole('status'),
    installButton: page.getByRole('banner').getByRole('button').first(),
    toast: page.locator('.toast'),
    main: page.getByRole('main'),
    menuItem: (name) => page.locator('[role^=menuitem]').filter({ hasText: name }),
    clipboard: () => electron.evaluate(({ clipboard }) => clipboard.readText()),
    details: page.getByRole('complementary', { name: 'Details' }),
    player: page.getByRole('contentinfo', { name: 'Player' }),
    dialog: page.getByRole('dialog'),
    button: (name) => page.getByRole('button', { name }),
    side: (name) => page.getByRole('navigation').getByRole('button', { name: new RegExp(`^${name}`) }),
    /** Chooses an item of the native menu. */
    menu: (id) => electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id),
    /** The system's file dialogs can't be driven, so they answer with this path. */
    answerDialogs: (path) =>
      electron.evaluate(({ dialog }, answer) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [answer] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: answer });
      }, path),
    async resize(width, height) {
      await electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size),
        [width, height],
      );
      await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 20, width);
    },
    /** Selects a part of the player's time axis with the mouse, in fractions of its width. With one, clicks there. */
    async sweep(from, to = from) {
      const { x, y, width, height } = await page.locator('.surface').boundingBox();
      await page.mouse.move(x + width * from, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width * to, y + height / 2, { steps: 2 });
      await page.mouse.up();
    },
    /** The user comes back from another program. */
    refocus: () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('focus')),
    /** Clicks the next progress bar's Cancel in the frame that shows it, since the work may not outlast a round trip. */
    cancelWhenShown: (within) =>
      page.evaluate((selector) => {
        new MutationObserver((_, observer) => {
          const cancel = document.querySelector(`${selector} .task button`);
          if (!cancel) return;
          observer.disconnect();
          cancel.click();
        }).observe(document.body, { childList: true, attributes: true, subtree: true });
      }, within),
    /** Drops a file or folder from the disk on the window, as the system does: by default, above the first zone. */
    async drop(path, at = { x: 100, y: 10 }) {
      const devtools = await page.context().newCDPSession(page);
      const data = { items: [], files: [path].flat(), dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', { type, ...at, data });
    },
  };
}

/** `folder` is a new, empty one. `launch(...args)` starts the app with its home in that folder. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'oni-sounds-app-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  async launch({ folder }, use) {
    const apps = [];
    await use(async (...args) => {
      // With its own home folder, it finds no install of the user's and writes nothing of theirs.
      apps.push(await launchApp({ home: join(folder, 'home'), args, env: { HOME: folder, USERPROFILE: folder } }));
      return apps.at(-1);
    });
    for (const { electron } of apps) await electron.close().catch(() => {});
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  },
  /** Starts the app on an install, and waits until that is fully indexed. */
  async open({ launch }, use) {
    await use(async (install) => {
      const app = await launch(install);
      await app.indexed();
      return app;
    });
  },
  /** The app, with the retail test install open. */
  app: async ({ open }, use) => use(await open(SAMPLE)),
});
