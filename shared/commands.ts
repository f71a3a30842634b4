export interface Command {
  label: string;
  /** As Electron spells accelerators. */
  keys?: string;
}

/** Everything that the menu, the keyboard and the shortcuts sheet offer. The window carries them out. */
export const COMMANDS = {
  open: { label: 'Open Folder…', keys: 'CmdOrCtrl+O' },
  openFile: { label: 'Open File…', keys: 'CmdOrCtrl+Shift+O' },
  openSample: { label: 'Open the Sample' },
  export: { label: 'Export…', keys: 'CmdOrCtrl+E' },
  find: { label: 'Search', keys: 'CmdOrCtrl+F' },
  selectAll: { label: 'Select All Rows', keys: 'CmdOrCtrl+A' },
  copyNames: { label: 'Copy Names', keys: 'CmdOrCtrl+C' },
  copyText: { label: 'Copy Names and Subtitles', keys: 'CmdOrCtrl+Shift+C' },
  favourite: { label: 'Favourite', keys: 'F' },
  remove: { label: 'Remove from Collection', keys: 'Delete' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  playPause: { label: 'Play or Pause', keys: 'Space' },
  replay: { label: 'Play from the Start', keys: 'Enter' },
  stop: { label: 'Stop', keys: 'Escape' },
  ending: { label: 'Stop an Ambient with Its Ending', keys: 'E' },
  seekBack: { label: 'Seek Back', keys: 'Left' },
  seekForward: { label: 'Seek Forward', keys: 'Right' },
  loop: { label: 'Loop', keys: 'L' },
  inGame: { label: 'As Stored or as in Game', keys: 'G' },
  autoplay: { label: 'Play on Selection', keys: 'A' },
  rangeStart: { label: 'Start the Range Here', keys: 'I' },
  rangeEnd: { label: 'End the Range Here', keys: 'O' },
  clearRange: { label: 'Clear the Range', keys: 'X' },
  zoomIn: { label: 'Zoom In', keys: 'Plus' },
  zoomOut: { label: 'Zoom Out', keys: '-' },
  zoomAll: { label: 'Show the Whole Sound', keys: '0' },
  spectrogram: { label: 'Spectrogram', keys: 'W' },
  similar: { label: 'Find Similar Sounds', keys: 'S' },
  compare: { label: 'Compare', keys: 'C' },
  compareFile: { label: 'Compare with an Audio File…' },
  identify: { label: 'Identify the Sounds in a Clip…' },
  replace: { label: 'Replace with a File…', keys: 'R' },
  openMod: { label: 'Open a Project or Package…' },
  newSound: { label: 'New Sound…' },
  buildMod: { label: 'Build the Package…', keys: 'CmdOrCtrl+B' },
  flip: { label: 'Flip between A and B', keys: 'B' },
  difference: { label: 'Play the Difference', keys: 'D' },
  back: { label: 'Back', keys: 'Alt+Left' },
  forward: { label: 'Forward', keys: 'Alt+Right' },
  inspector: { label: 'Details Panel', keys: 'CmdOrCtrl+I' },
  encoding: { label: 'Subtitle Encoding…' },
  themeSystem: { label: 'Follow the System' },
  themeDark: { label: 'Dark' },
  themeLight: { label: 'Light' },
  syntax: { label: 'Search Syntax' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: 'F1' },
  about: { label: 'About Oni Sounds' },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
