import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../electron/library/index/connection.ts';
import { storeMeasures } from '../../../electron/library/index/measure.ts';
import { contentsOf, noisy, openGame } from '../open.ts';

test('an audio that leaves the install while it is measured costs nothing else', async () => {
  const install = await openGame({ 1: [noisy('a', 1), noisy('b', 2)] });
  const [gone, kept] = contentsOf(install).sounds.map(({ hash }) => hash);
  const db = connect(install.index);
  onTestFinished(() => db.close());
  storeMeasures(db, 'analyses', [gone, kept], () => {
    db.prepare('DELETE FROM audios WHERE hash = ?').run(gone);
    return { peak: 0, loudness: 0, waveform: Buffer.of(1) };
  });
  expect(db.prepare('SELECT hash FROM analyses').pluck().all()).toEqual([kept]);
});
