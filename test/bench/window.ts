/* global document, window, requestAnimationFrame, MutationObserver, AnalyserNode */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp } from '../app/app.ts';
import { CLIP, REPLACEMENT } from './command-line.ts';
import { timeLaunch } from './launch.ts';
import { median, percentile } from './timing.ts';

const TYPED = ['door open', 'mus_ -in', 'c0 guard', 'the level:3', 'kon punch', 'length:>2 atm'];
const AUDITIONS = 40;
const OPENINGS = 5;

/** Times in the real app, in milliseconds. */
export async function timeWindow({ folder }, { scratch, runs }) {
  const [home, out] = [join(scratch, 'app-home'), join(scratch, 'app-out')];
  const times = {};
  times.searchable = await median(runs, async () => {
    const { page, button, electron } = await launchAnew(home, folder);
    return untilPainted(page, '#row-0', () => button('Open a folder').click()).finally(() => electron.close());
  });
  const app = await launchAnew(home, folder);
  const { page } = app;
  try {
    times.stall = await longestStall(app, async () => {
      await app.button('Open a folder').click();
      await app.rows.first().waitFor();
      await page.waitForFunction(() => !document.querySelector('progress, .waiting'), null, { polling: 100 });
    });
    await settle(page);
    Object.assign(times, await timeTyping(app), { audition: await timeAuditions(app) });

    await app.searchBox.fill('');
    const opening = (view, selector) =>
      median(OPENINGS, async () => {
        await app.side('Sounds').click();
        await settle(page);
        return untilPainted(page, selector, () => app.side(view).click());
      });
    times.duplicatesView = await opening('Duplicates', '[aria-busy=false] [aria-sort=descending]');
    times.transcriptView = await opening('Transcript', 'main [aria-label=Transcript] [role=rowgroup] [role=row]');
    times.usersView = await opening('Played by', '[aria-label="Who plays sounds"] [role=rowgroup] [role=row]');
    times.similarView = await median(OPENINGS, async (round) => {
      await app.side('Sounds').click();
      await app.rows.nth(round).click();
      await settle(page);
      return untilPainted(page, 'main:has([aria-label="Similar sounds"]) [aria-busy=false]', () => app.press('s'));
    });
    times.levelsView = await median(OPENINGS, async () => {
      await app.side('Duplicates').click();
      await settle(page);
      return untilPainted(page, 'main:has([aria-busy=false]) table button', () => app.button('By level').click());
    });
    await settle(page);

    await app.answerDialogs(out);
    const exportStall = await longestStall(app, async () => {
      await app.button('Export…').click();
      await app.button('Everything').click();
      await app.button('Change…').click();
      await app.dialog.getByText(out).waitFor();
      await app.dialog.getByText(/\d files, /).waitFor();
      times.exportInApp = await untilPainted(page, '.outcome', () =>
        app.dialog.getByRole('button', { name: 'Export', exact: true }).click(),
      );
    });
    times.stall = Math.max(times.stall, exportStall);
    await app.button('Done').click();
    Object.assign(times, await timeOwnFiles(app, join(scratch, 'app-project')));
  } finally {
    await app.electron.close();
    rmSync(out, { recursive: true, force: true });
  }
  Object.assign(times, await timeLaunch(home));
  rmSync(home, { recursive: true });
  return times;
}

/** From choosing a file until the clip's matches are listed, or until the sound is marked as replaced. */
async function timeOwnFiles(app, project) {
  async function timed(command, file, result) {
    await app.answerDialogs(file);
    const start = performance.now();
    await app.menu(command);
    await result.first().waitFor();
    return performance.now() - start;
  }
  const identifyInApp = await timed(
    'identify',
    CLIP,
    app.rows.filter({ hasText: /0:\d\d\.\d\d/ }).or(app.main.getByText(/^None of the game/)),
  );
  mkdirSync(project);
  await timed('openMod', project, app.button('Build…'));
  await app.side('Sounds').click();
  await app.searchBox.fill('length:1..5 -is:variant');
  await settle(app.page);
  await app.rows.first().click();
  return { identifyInApp, replace: await timed('replace', REPLACEMENT, app.selected.getByText('replaced')) };
}

/** The app at its welcome screen, with no index, and about to choose the folder. */
async function launchAnew(home, folder) {
  rmSync(home, { recursive: true, force: true });
  const app = await launchApp({ home });
  app.page.setDefaultTimeout(300_000);
  await app.button('Try the sample').waitFor();
  await settle(app.page);
  await app.answerDialogs(folder);
  return app;
}

function settle(page) {
  return page.waitForTimeout(700);
}

/** From the input event that `act` causes to the end of the first frame in which the page has changed and has `selector`. */
async function untilPainted(page, selector, act) {
  await page.evaluate((wanted) => {
    window.painted = new Promise((resolve) => {
      let start;
      for (const type of ['click', 'keydown'])
        window.addEventListener(type, (event) => (start ??= event.timeStamp), { once: true, capture: true });
      const observer = new MutationObserver(() => {
        if (start === undefined || !document.querySelector(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      const scope = wanted === 'main' ? document.querySelector('main') : document.body;
      observer.observe(scope, { subtree: true, childList: true, characterData: true, attributes: wanted !== 'main' });
      // A keystroke that changes no row has nothing to time.
      if (wanted === 'main') setTimeout(() => resolve(null), 400);
    });
  }, selector);
  await act();
  return page.evaluate(() => window.painted);
}

async function timeTyping({ page, searchBox }) {
  const painted = [];
  for (const text of TYPED) {
    await searchBox.fill('');
    for (const key of text) {
      await page.waitForTimeout(80);
      painted.push(await untilPainted(page, 'main', () => page.keyboard.press(key)));
    }
  }
  const prefixes = TYPED.flatMap((text) => Array.from(text, (_, i) => text.slice(0, i + 1)));
  const queries = await page.evaluate(async (texts) => {
    const times = [];
    for (const text of texts) {
      const start = performance.now();
      await window.bridge.call('search', { queries: [text], sort: null });
      times.push(performance.now() - start);
    }
    return times;
  }, prefixes);
  return { keystroke: percentile(painted.filter(Boolean), 0.95), query: percentile(queries, 0.95) };
}

/** From Down to the first sample that is not silence at the output, on sounds of about five seconds where there are some. */
async function timeAuditions({ page, searchBox, rows }) {
  await searchBox.fill('length:4..6');
  await settle(page);
  if ((await rows.count()) === 0) await searchBox.fill('');
  await page.getByRole('grid').focus();
  const available = Number(await page.getByRole('grid').getAttribute('aria-rowcount')) - 1;
  const times = [];
  for (let i = 0; i < Math.min(AUDITIONS, available); i++) {
    await page.waitForTimeout(300);
    await page.evaluate(listenForKey);
    await page.keyboard.press('ArrowDown');
    times.push(await page.evaluate(() => window.heard));
    await page.keyboard.press('Escape');
  }
  return percentile(times, 0.95);
}

/** Goes by the audio clock, since a timer that watched for the sound would itself wait for the window's frames. */
function listenForKey() {
  const { context } = window.audioOutput;
  const tap = (window.tap ??= window.audioOutput.connect(new AnalyserNode(context, { fftSize: 8192 })));
  const samples = new Float32Array(tap.fftSize);
  window.heard = new Promise((resolve) => {
    function look(pressed) {
      tap.getFloatTimeDomainData(samples);
      const first = samples.findIndex(Boolean);
      if (first < 0) setTimeout(look, 20, pressed);
      else resolve((context.currentTime - (samples.length - first) / context.sampleRate - pressed) * 1000);
    }
    const onKey = ({ timeStamp }) => setTimeout(look, 80, context.currentTime - (performance.now() - timeStamp) / 1000);
    window.addEventListener('keydown', onKey, { once: true, capture: true });
  });
}

/** The longest gap between ticks of a native 2 ms timer in main. `evaluate` can interrupt Node inside its own timers. */
async function longestStall({ electron }, work) {
  await electron.evaluate(() => {
    globalThis.gaps = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 2 });
    globalThis.gaps.enable();
  });
  await work();
  return electron.evaluate(() => (globalThis.gaps.disable(), globalThis.gaps.max / 1e6));
}
