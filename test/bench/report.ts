const FRAME_MS = 1000 / 60;

const ms = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en')} ms`;

/** Each kind of row shows a figure, and says whether it meets its target. */
const ofS = (divisor) => ({
  target: divisor ? `≤ S/${divisor}` : '',
  show: (value, { S }) =>
    S ? `${value < S ? `S/${(S / value).toFixed(1)}` : `${(value / S).toFixed(1)} S`} (${ms(value)})` : ms(value),
  meets: (value, { S }) => !S || !divisor || value <= S / divisor,
});
const times = (base, name) => ({
  target: `≤ 1.5 × ${name}`,
  show: (value, all) => `${(value / all[base]).toFixed(2)} × (${ms(value)})`,
  meets: (value, all) => value <= 1.5 * all[base],
});
const within = (limit, target = `≤ ${limit} ms`) => ({ target, show: ms, meets: (value) => value <= limit });
const plain = within(Infinity, '');
const quick = times('version', '`--version`');

const ROWS = [
  ['S', 'S: SoX on the distinct sounds', plain],
  ['index', 'First full index', ofS(3)],
  ['export', 'Export, index in place', ofS(4)],
  ['exportCold', 'Export, no index yet', ofS(3)],
  ['exportCopies', 'Export `--all-copies`', ofS(2.5)],
  ['verify', '`verify`', ofS()],
  ['version', '`--version`', ofS(20)],
  ['search', '`search`', quick],
  ['searchText', '`search` in subtitles', quick],
  ['show', '`show`', quick],
  ['duplicates', '`duplicates`', quick],
  ['check', '`check`', quick],
  [
    'render',
    '`render` of ten minutes',
    { target: '≥ 100 × real time', show: (value) => `${Math.round(value)} ×`, meets: (value) => value >= 100 },
  ],
  [
    'memory',
    'Peak memory of the command line',
    { target: '≤ 250 MB', show: (value) => `${Math.round(value)} MB`, meets: (value) => value <= 250 },
  ],
  ['diff', '`diff` with a modded twin', ofS(8)],
  ['diffMac', '`diff` with the Mac edition', ofS()],
  ['indexMac', 'First full index, Mac (IMA4)', ofS()],
  ['exportMac', 'Export, Mac (IMA4)', ofS()],
  ['indexTree', 'First full index, 5,000 `.oni` files', ofS()],
  ['searchTree', '`search`, 5,000 `.oni` files', plain],
  ['searchable', 'App: new folder to searchable', ofS(8)],
  ['keystroke', 'App: keystroke to painted rows, p95', within(2 * FRAME_MS, '≤ 2 frames')],
  ['query', 'App: the query with its IPC, p95', within(5)],
  ['audition', 'App: selection to audio, p95', within(30)],
  ['duplicatesView', 'App: duplicates view opens', within(50)],
  ['levelsView', 'App: level grid opens', within(50)],
  ['exportInApp', 'App: export of everything', ofS(4)],
  ['stall', 'App: longest stall of main', within(50)],
  ['launchEmpty', 'An empty Electron window', plain],
  ['launch', 'App: launch to usable list', times('launchEmpty', 'empty')],
  ['launchSearch', 'App: launch to first search answered', plain],
];

/** A Markdown table with a column for each install. A figure that misses its target is bold. */
export function report(results) {
  const lines = ROWS.filter(([key]) => Object.values(results).some((all) => key in all)).map(([key, label, kind]) => [
    label,
    kind.target,
    ...Object.values(results).map((all) => {
      if (!(key in all)) return '';
      return kind.meets(all[key], all) ? kind.show(all[key], all) : `**${kind.show(all[key], all)}**`;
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
