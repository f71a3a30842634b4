/** The window's stores without a window: a small install answers in place of the main process. */
import { createPinia, setActivePinia } from 'pinia';
import { vi } from 'vitest';
import { effectScope } from 'vue';

const sound = (id, name) => ({ id, kind: 'sound', name, channels: 1, rate: 22_050, codec: 'adpcm', frames: 22_050 });
export const STEPS = { id: 4, kind: 'group', name: 'steps' };
export const [WIND, ZAP, STEP] = [sound(1, 'wind'), sound(2, 'zap'), sound(3, 'step')];

let items;
const byId = (wanted) => items.find(({ id }) => id === wanted);
const ANSWERS = {
  search({ queries }) {
    const words = queries.join(' ').split(' ');
    const kind = words.includes('kind:group') ? 'group' : 'sound';
    const fits = (name) => words.every((word) => word.includes(':') || name.includes(word));
    const rows = items.filter((item) => item.kind === kind && fits(item.name));
    return { ids: rows.map(({ id }) => id), rows, facets: [], ignored: [] };
  },
  start: () => ({ state: { install: { serial: 1, complete: true } }, settings: { autoplay: true, volume: 1 } }),
  saveSettings() {},
  findings: () => [],
  restoreMod: () => null,
  duplicates: () => ({}),
  rows: (ids) => ids.map(byId),
  details: ({ id }) => ({ ...byId(id), groups: id === STEP.id ? [STEPS] : [] }),
  side: (id) => byId(id) ?? sound(id, 'outsider'),
  picture: ({ columns }) => ({
    shape: { rate: 22_050, channels: 1, frames: 22_050 },
    voices: [],
    outlines: [new Int16Array(2 * columns)],
    score: null,
  }),
  chunk({ playable }) {
    heard.push(playable);
    return { shape: { frames: 22_050 } };
  },
};

/** Each playable that the player has started. */
export const heard = [];

/** The name of each call that the window has made. */
export const asked = [];

/** The calls that fail the next time that they are made. */
export const failingOnce = new Set();

const listeners = [];
export const emit = (event, payload) => listeners.forEach(([name, listener]) => name === event && listener(payload));

vi.stubGlobal('window', {
  bridge: {
    async call(name, input) {
      asked.push(name);
      if (failingOnce.delete(name)) return { error: 'That is no longer in the install.' };
      return { value: ANSWERS[name](input) };
    },
    on: (event, listener) => listeners.push([event, listener]),
  },
});
vi.stubGlobal('innerWidth', 0);
vi.stubGlobal('devicePixelRatio', 1);
vi.doMock('../../renderer/player/engine.ts', () => ({
  Engine: class {
    output = { gain: {} };
    play = (stream) => stream.fetch(0, 1);
    stop() {}
  },
}));

/** Every answer here comes within the turn in which it is asked for. */
export const settle = () => new Promise(setImmediate);

export async function openWindow() {
  [items, heard.length, listeners.length] = [[WIND, ZAP, STEP, STEPS], 0, 0];
  setActivePinia(createPinia());
  const app = (await import('../../renderer/app/store.ts')).useApp();
  await app.start();
  const { provideCurrent, useCurrent } = await import('../../renderer/current/store.ts');
  const { usePlainRows } = await import('../../renderer/app/plain-rows.ts');
  const navigation = (await import('../../renderer/app/navigation.ts')).useNavigation();
  const selection = (await import('../../renderer/results/selection-store.ts')).useSelection();
  const audition = (await import('../../renderer/player/audition.ts')).useAudition();
  const player = (await import('../../renderer/player/store.ts')).usePlayer();

  let page = effectScope();
  function mount(setUp) {
    page.stop();
    return (page = effectScope()).run(setUp);
  }
  const showResults = () => mount(() => provideCurrent({ item: () => selection.row, target: () => selection.target }));
  showResults();
  await settle();

  return {
    app,
    navigation,
    selection,
    audition,
    player,
    current: useCurrent(),
    showResults,
    /** Goes to a page with a plain row for each of these items. */
    showRows(rows, options = {}) {
      navigation.go({ page: 'problems' });
      return mount(() => usePlainRows(() => rows, { textOf: ({ name }) => name, itemOf: (row) => row, ...options }));
    },
    showSource: (source) => mount(() => provideCurrent(source)),
    changeFiles(now, what = 'items') {
      items = now;
      emit('changed', what);
    },
  };
}
