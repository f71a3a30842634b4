// An Electron main script that prints "ready" once its window has painted: the app's list, or with "empty", nothing.
// The app then prints "searched" once it has answered a search.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, BrowserWindow } = require('electron');

const empty = process.env.LAUNCH === 'empty';
const PAINTED = `new Promise((resolve) => {
  const check = () => document.querySelector('${empty ? 'body' : '#row-0'}') ? setTimeout(resolve) : requestAnimationFrame(check);
  requestAnimationFrame(check);
})`;
const SEARCHED = `window.bridge.call('search', { queries: ['door'], sort: null }).then(() => true)`;

app.on('web-contents-created', (_, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(PAINTED);
    console.log('ready');
    if (!empty) await contents.mainFrame.executeJavaScript(SEARCHED).then(() => console.log('searched'));
    app.quit();
  });
});

if (empty) {
  app.setPath('userData', `${process.env.ONI_SOUNDS_HOME}-empty`);
  app.whenReady().then(() => new BrowserWindow({ width: 1320, height: 820 }).loadURL('about:blank'));
} else {
  require('../../out/main/main.cjs');
}
