const FRAME_MS = 1000 / 60;

const ms = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en')} ms`;

/** Each kind of row shows a figure, and says whether it meets its target. */
const ofS = (divisor) => ({
  target: divisor ? `≤ S/${divisor}` : '',
  show: (value, { S }) =>
    S ? `${value < S ? `S/${(S / value).toFixed(1)}` : `${(value / S).toFixed(1)} S`} (${ms(value)})` : ms(value),
  meets: (value, { S }) => !S || !divisor || value <= S / divisor,
});
const times = (factor, base, name) => ({
  target: `≤ ${factor} × ${name}`,
  show: (value, all) => `${(value / all[base]).toFixed(2)} × (${ms(value)})`,
  meets: (value, all) => value <= factor * all[base],
});
const within = (limit, target = `≤ ${limit} ms`) => ({ target, show: ms, meets: (value) => value <= limit });
const megabytes = (limit) => ({ ...within(limit, `≤ ${limit} MB`), show: (value) => `${Math.round(value)} MB` });
const plain = within(Infinity, '');
const quick = ofS(14);
/** A row with another target at ten times the size. */
const orTenfold = (usual, tenfold) => ({
  ...usual,
  meets: (value, all, name) => (name === 'tenfold' ? tenfold : usual).meets(value, all),
});
const frames = (count) => within(count * FRAME_MS, `≤ ${count} frames`);

const ROWS = [
  ['S', 'S: SoX on the distinct sounds', plain],
  ['index', 'First full index', ofS(3)],
  ['export', 'Export, index in place', ofS(4.5)],
  ['exportCold', 'Export, no index yet', ofS(3)],
  ['exportCopies', 'Export `--all-copies`', ofS(2.5)],
  ['verify', '`verify`', ofS()],
  ['version', '`--version`', plain],
  ['search', '`search`', quick],
  ['searchText', '`search` in subtitles', quick],
  ['show', '`show`', quick],
  ['duplicates', '`duplicates`', quick],
  ['check', '`check`', quick],
  ['transcript', '`transcript`', plain],
  ['exportRate', 'Export of a few lines, `--rate 48000`', plain],
  ['mod', '`mod`, building one sound again', plain],
  ['searchWith', '`search --with` that project', plain],
  ['fingerprints', 'First `similar`, with the fingerprints', { ...ofS(1), target: '≤ S' }],
  ['similar', '`similar`', ofS(10)],
  ['identify', '`identify`, a clip of 6.5 s', { ...ofS(1), target: '≤ S' }],
  ['near', 'First `duplicates --near`', ofS(2)],
  [
    'render',
    '`render` of ten minutes',
    { target: '≥ 100 × real time', show: (value) => `${Math.round(value)} ×`, meets: (value) => value >= 100 },
  ],
  ['memory', 'Peak memory of the command line', orTenfold(megabytes(250), megabytes(500))],
  ['diff', '`diff` with a modded twin', ofS()],
  ['diffMac', '`diff` with the Mac edition', ofS()],
  ['indexMac', 'First full index, Mac (IMA4)', ofS()],
  ['exportMac', 'Export, Mac (IMA4)', ofS()],
  ['indexTree', 'First full index, 5,000 `.oni` files', ofS()],
  ['searchTree', '`search`, 5,000 `.oni` files', plain],
  ['searchable', 'App: new folder to first rows', ofS(5)],
  ['keystroke', 'App: keystroke to painted rows, p95', orTenfold(frames(2), frames(3))],
  ['query', 'App: the query with its IPC, p95', plain],
  ['audition', 'App: selection to audio, p95', plain],
  ['duplicatesView', 'App: duplicates view opens', plain],
  ['similarView', 'App: S to similar sounds', within(100)],
  ['levelsView', 'App: level grid opens', plain],
  ['transcriptView', 'App: transcript opens', plain],
  ['usersView', 'App: Played by opens', plain],
  ['identifyInApp', 'App: identify a clip of 6.5 s', plain],
  ['replace', 'App: replace a sound', plain],
  ['exportInApp', 'App: export of everything', ofS(4.5)],
  ['stall', 'App: longest stall of main', within(50)],
  ['launchEmpty', 'An empty Electron window', plain],
  ['launch', 'App: launch to usable list', plain],
  [
    'launchSearch',
    'App: launch to first search answered',
    orTenfold(times(1.8, 'launchEmpty', 'empty'), times(2.5, 'launchEmpty', 'empty')),
  ],
];

/** A Markdown table with a column for each install. A figure that misses its target is bold. */
export function report(results) {
  const lines = ROWS.filter(([key]) => Object.values(results).some((all) => key in all)).map(([key, label, kind]) => [
    label,
    kind.target,
    ...Object.entries(results).map(([name, all]) => {
      if (!(key in all)) return '';
      return kind.meets(all[key], all, name) ? kind.show(all[key], all) : `**${kind.show(all[key], all)}**`;
    }),
  ]);
  const table = [['Work', 'Target', ...Object.keys(results)], ...lines];
  const widths = table[0].map((_, i) => Math.max(...table.map((row) => row[i].length)));
  table.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return table.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n');
}
