import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, SAMPLE, test } from './app.ts';

test('the page is sandboxed, and has only the bridge', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  });
  expect(await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.bridge)])).toEqual([
    'undefined',
    'undefined',
    ['call', 'on', 'drop'],
  ]);
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
});

test('the page runs no inline script, uses no network, and goes nowhere', async ({ app }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const outcome = await app.page.evaluate(async (url) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      const fetched = await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false);
      return { ran: 'ran' in window, fetched, opened: window.open(url) !== null };
    }, `http://127.0.0.1:${server.address().port}/`);
    expect(outcome).toEqual({ ran: false, fetched: false, opened: false });

    const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return new Promise((resolve) => {
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = '${url}'`);
      });
    }, `http://127.0.0.1:${server.address().port}/`);
    expect([prevented, requests]).toEqual([true, []]);
    expect(app.errors.splice(0).join()).toContain('Content Security Policy');
  } finally {
    server.close();
  }
});

test('unknown calls, paths and invalid payloads are refused', async ({ app }) => {
  const calls = [
    ['constructor', undefined],
    ['open', SAMPLE],
    ['rows', ['1']],
    ['search', { queries: ['x'.repeat(5000)], sort: null }],
    ['search', { queries: [], sort: { column: 'nothing', descending: false } }],
    ['picture', { playable: { kind: 'sound', id: 1 }, range: null, columns: 1e9 }],
    ['createCollection', { name: ' ', ids: [] }],
  ];
  for (const call of calls) {
    const reply = await app.page.evaluate((args) => window.bridge.call(...args), call);
    expect(reply, call[0]).toEqual({ error: expect.stringMatching(/no call named|Invalid|Too (big|small)/) });
  }
  expect(await app.page.evaluate(() => window.bridge.drop(new File([], 'made-up.dat')))).toHaveProperty('error');
  await app.search('wind', 'wind');
});
