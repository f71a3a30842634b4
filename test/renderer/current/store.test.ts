import { expect, test } from 'vitest';
import { heard, openWindow, settle, STEP, STEPS, WIND, ZAP } from '../window.ts';

/** What the row, the details, the player and a command each take to be current. */
async function namesIn({ current, player }) {
  await settle();
  return [current.item?.name, current.details?.name, player.subject?.title, current.target.ids];
}
const all = ({ name, id }) => [name, name, name, [id]];
const NOTHING = [undefined, undefined, undefined, []];
const linkTo = ({ id, kind, name }) => ({ id, kind, name });

test('each page in the history has its own current item', async () => {
  const window = await openWindow();
  window.selection.pick(0);
  expect(await namesIn(window)).toEqual(all(WIND));
  const problems = window.showRows([linkTo(ZAP)]);
  expect(await namesIn(window)).toEqual(NOTHING);
  problems.pick(0);
  expect(await namesIn(window)).toEqual(all(ZAP));
  window.navigation.step(-1);
  window.showResults();
  expect(await namesIn(window)).toEqual(all(WIND));
  expect(heard.map(({ id }) => id)).toEqual([WIND.id, ZAP.id]);
});

test('a row that the search hides is not current, and comes back silently', async () => {
  const window = await openWindow();
  window.selection.pick(0);
  await settle();
  window.navigation.here.query = 'zap';
  expect(await namesIn(window)).toEqual(NOTHING);
  expect(window.player.status).toBe('stopped');
  window.navigation.here.query = '';
  expect(await namesIn(window)).toEqual(all(WIND));
  expect(heard).toHaveLength(1);
});

test('of several rows, the current one is always selected and on show', async () => {
  const window = await openWindow();
  window.selection.pick(0);
  window.selection.pick(2, 'extend');
  expect(await namesIn(window)).toEqual(['step', 'step', 'step', [1, 2, 3]]);
  window.selection.pick(2, 'toggle');
  expect(await namesIn(window)).toEqual(['wind', 'wind', 'wind', [1, 2]]);
  window.navigation.here.query = 'p';
  expect(await namesIn(window)).toEqual(all(ZAP));
});

test('while the file of the current sound is gone, no other sound takes its place', async () => {
  const window = await openWindow();
  window.selection.pick(1);
  await settle();
  window.changeFiles([WIND, STEP]);
  expect(await namesIn(window)).toEqual(NOTHING);
  window.changeFiles([WIND, ZAP, STEP]);
  expect(await namesIn(window)).toEqual(all(ZAP));
});

test('when the current row leaves a collection, the one in its place follows without playing', async () => {
  const window = await openWindow();
  window.selection.pick(1);
  await settle();
  window.changeFiles([WIND, STEP], 'collections');
  expect(await namesIn(window)).toEqual(all(STEP));
  expect(heard.map(({ id }) => id)).toEqual([ZAP.id]);
});

test('a sound that gets new audio stays current under its new id, and goes on playing', async () => {
  const window = await openWindow();
  window.selection.pick(1);
  await settle();
  const newZap = { ...ZAP, id: 20 };
  window.changeFiles([newZap, WIND, STEP]);
  expect(await namesIn(window)).toEqual(all(newZap));
  expect(heard.map(({ id }) => id)).toEqual([ZAP.id, newZap.id]);
});

test('a sound stays current though its level had no rows while it was being copied', async () => {
  const window = await openWindow();
  window.selection.pick(1);
  await settle();
  window.changeFiles([WIND]);
  expect(await namesIn(window)).toEqual(NOTHING);
  const newZap = { ...ZAP, id: 20 };
  window.changeFiles([newZap, WIND]);
  expect(await namesIn(window)).toEqual(all(newZap));
});

test('a link to another kind makes its item current and plays it once', async () => {
  const window = await openWindow();
  window.selection.follow(STEPS);
  expect(await namesIn(window)).toEqual(all(STEPS));
  expect(window.current.target.cues).toBe(true);
  expect(heard).toMatchObject([{ kind: 'cue', id: STEPS.id }]);
});

test('an item outside the install is heard, but has no details and takes no command', async () => {
  const window = await openWindow();
  window.showRows([{ id: 99, kind: 'sound', name: 'outsider', outside: true }]).pick(0);
  expect(await namesIn(window)).toEqual(['outsider', undefined, 'outsider', []]);
});

test('opening another install leaves nothing current', async () => {
  const window = await openWindow();
  window.selection.pick(0);
  await settle();
  window.app.state = { install: { serial: 2 } };
  expect(await namesIn(window)).toEqual(NOTHING);
});

test("a search of a page's own list never moves the selection among rows with one key", async () => {
  const window = await openWindow();
  window.showRows([WIND, ZAP], { keyOf: () => 'hurt' }).pick(0);
  window.navigation.here.query = 'zap';
  expect(await namesIn(window)).toEqual(NOTHING);
});
