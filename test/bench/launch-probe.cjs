// An Electron main script that prints "ready" once its window has painted: the app's list, or with "empty", nothing.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, BrowserWindow } = require('electron');

const empty = process.env.LAUNCH === 'empty';
const PAINTED = `new Promise((resolve) => {
  const check = () => document.querySelector('${empty ? 'body' : '#row-0'}') ? setTimeout(resolve) : requestAnimationFrame(check);
  requestAnimationFrame(check);
})`;

app.on('web-contents-created', (_, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(PAINTED);
    console.log('ready');
    app.quit();
  });
});

if (empty) {
  app.setPath('userData', `${process.env.ONI_SOUNDS_HOME}-empty`);
  app.whenReady().then(() => new BrowserWindow({ width: 1320, height: 820 }).loadURL('about:blank'));
} else {
  require('../../out/main/main.cjs');
}
