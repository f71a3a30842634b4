import { expect, test } from 'vitest';
import { ref } from 'vue';
import { soundSubject } from '../../../renderer/player/subject.ts';
import { failingOnce, heard, openWindow, settle, STEP, STEPS, WIND, ZAP } from '../window.ts';

test('a selected row plays only with play on selection, and Enter plays it anyway', async () => {
  const { app, selection } = await openWindow();
  app.settings.autoplay = false;
  selection.pick(0);
  await settle();
  expect(heard).toEqual([]);
  selection.activate(2);
  await settle();
  expect(heard).toEqual([{ kind: 'sound', id: WIND.id }]);
});

test('as in the game, a sound is heard through its group, and never first as stored', async () => {
  const { audition, selection } = await openWindow();
  audition.inGame = true;
  selection.pick(2);
  await settle();
  selection.pick(0);
  await settle();
  expect(heard).toMatchObject([
    { kind: 'cue', id: STEPS.id, only: STEP.id },
    { kind: 'sound', id: WIND.id },
  ]);
});

test('each press on a cue is a new draw, unless a range holds on to the last', async () => {
  const { audition, player, selection } = await openWindow();
  selection.follow(STEPS);
  await settle();
  audition.play();
  await settle();
  player.stop();
  player.selectRange(0.2, 0.4);
  audition.play();
  await settle();
  const [first, second, third] = heard.map(({ seed }) => seed);
  expect(second).not.toBe(first);
  expect(third).toBe(second);
});

test('another version is heard only until the item changes', async () => {
  const { audition, selection } = await openWindow();
  selection.pick(0, 'quietly');
  audition.playVersion(soundSubject(WIND, 1));
  await settle();
  for (const index of [1, 0]) {
    selection.pick(index);
    await settle();
  }
  expect(heard.map(({ id, copy }) => [id, copy])).toEqual([
    [WIND.id, 1],
    [ZAP.id, undefined],
    [WIND.id, undefined],
  ]);
});

test('rows that are fetched again leave the playback and the range alone', async () => {
  const { changeFiles, player, selection } = await openWindow();
  selection.pick(0);
  await settle();
  player.selectRange(0.2, 0.4);
  changeFiles([{ ...WIND, favourite: true }]);
  await settle();
  expect(selection.row.favourite).toBe(true);
  expect(player).toMatchObject({ status: 'playing', range: { start: 0.2, end: 0.4 } });
});

test('subjects on one axis take over at the same position', async () => {
  const { player, showSource } = await openWindow();
  const side = ref(WIND);
  showSource({ item: () => side.value, subject: () => ({ ...soundSubject(side.value), axis: 'pair' }) });
  await settle();
  player.seek(0.5);
  side.value = ZAP;
  await settle();
  expect(player).toMatchObject({ position: 0.5, subject: { title: 'zap' } });
});

test('a sound that is selected before the window has a width still gets a waveform', async () => {
  const { player, selection } = await openWindow();
  selection.pick(0);
  await settle();
  expect(player.picture.outlines[0]).toHaveLength(2000);
});

test('a sound that is missing for a moment is still played and drawn', async () => {
  const { player, selection } = await openWindow();
  failingOnce.add('chunk').add('picture');
  selection.pick(0);
  await settle();
  expect([failingOnce.size, player.picture.subject.title]).toEqual([0, 'wind']);
  expect(heard).toMatchObject([{ id: WIND.id }]);
});
