import { expect, test } from 'vitest';
import { check } from '../../../electron/library/library.ts';
import { group, sound, tone } from '../../fixtures/index.ts';
import { cueOf, openGame } from '../open.ts';

const tiny = (name, options) => sound(name, { codec: 'pcm16', samples: tone(440, { frames: 4 }), ...options });
const rowsIn = (install) =>
  install.readNow((db) => {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    return tables.reduce((sum, table) => sum + db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(), 0);
  });

test('a group of 10,000 sounds takes a few rows for each, and is checked', async () => {
  const names = Array.from({ length: 10_000 }, (_, i) => `s${i}`);
  const install = await openGame({
    0: [...names.map((name) => tiny(name, { rate: 44100 })), group('g', { permutations: names })],
  });
  expect(cueOf(install, 'group', 'g')).toMatchObject({ sounds: 10_000, missing: 0 });
  expect(rowsIn(install)).toBeLessThan(50_000);
  expect(install.readNow(check)).toHaveLength(10_000);
});

test('4,000 plug-ins take a few rows each', async () => {
  const install = await openGame(
    Object.fromEntries(Array.from({ length: 4000 }, (_, i) => [`1_p${i}`, [tiny(`s${i}`)]])),
  );
  expect(install.overview.sounds).toBe(4000);
  expect(rowsIn(install)).toBeLessThan(16_000);
});
