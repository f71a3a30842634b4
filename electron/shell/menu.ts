import { join } from 'node:path';
import { Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type Command, type CommandName } from '../../shared/commands.ts';
import type { Settings } from '../../shared/settings.ts';
import { emit } from './ipc.ts';
import { resource } from './launch.ts';

const SEPARATOR: Item = { type: 'separator' };
const MAC = process.platform === 'darwin';
/** Their keys also edit text, where the Edit menu's standard items must get them. */
const TEXT_KEYS: CommandName[] = ['selectAll', 'copyNames', 'undo', 'back', 'forward'];
const LICENCES: Item = {
  id: 'licences',
  label: 'Licences',
  click: () => shell.showItemInFolder(join(resource('licenses'), 'README.txt')),
};

/** The items that show a setting. */
const CHECKED: Partial<Record<CommandName, (settings: Settings) => boolean>> = {
  autoplay: ({ autoplay }) => autoplay,
  inspector: ({ inspector }) => inspector,
  spectrogram: ({ spectrogram }) => spectrogram,
  themeSystem: ({ theme }) => theme === 'system',
  themeDark: ({ theme }) => theme === 'dark',
  themeLight: ({ theme }) => theme === 'light',
};

export function showSettingsInMenu(settings: Settings): void {
  for (const [id, isChecked] of Object.entries(CHECKED)) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item && (item.type === 'checkbox' || isChecked(settings))) item.checked = isChecked(settings);
  }
}

export function setUpMenu(): void {
  const macOnly = (...only: Item[]): Item[] => (MAC ? only : []);
  const textEditing: Item[] = (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({
    role,
  }));
  const template: Item[] = [
    ...macOnly({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [...items('open', 'openFile', 'openSample', '-', 'export', '-'), { role: MAC ? 'close' : 'quit' }],
    },
    {
      label: '&Edit',
      submenu: [
        ...macOnly(...textEditing, SEPARATOR),
        ...items('find', 'selectAll', 'copyNames', 'copyText', '-', 'favourite', 'remove', 'undo'),
      ],
    },
    {
      label: '&Play',
      submenu: items(
        ...(['playPause', 'replay', 'stop', 'ending', '-', 'loop', 'inGame', 'autoplay', '-'] as const),
        ...(['rangeStart', 'rangeEnd', 'clearRange', '-', 'compare', 'compareFile', 'similar', 'identify'] as const),
      ),
    },
    { label: '&Mod', submenu: items('openMod', '-', 'replace', 'newSound', '-', 'buildMod') },
    {
      label: '&View',
      submenu: [
        ...items('back', 'forward', '-', 'zoomIn', 'zoomOut', 'zoomAll', 'spectrogram', '-', 'inspector', 'encoding'),
        { label: 'Theme', submenu: items('themeSystem', 'themeDark', 'themeLight') },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    ...macOnly({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: [...items('shortcuts', 'syntax', '-'), LICENCES, ...items('about')] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** The window handles the keys, since it knows when the user is typing. macOS can't show a key without taking it. */
function items(...names: (CommandName | '-')[]): Item[] {
  return names.map((name) => {
    if (name === '-') return SEPARATOR;
    const { label, keys }: Command = COMMANDS[name];
    const shown = !MAC || (keys?.startsWith('CmdOrCtrl') && !TEXT_KEYS.includes(name));
    return {
      id: name,
      type: name.startsWith('theme') ? 'radio' : name in CHECKED ? 'checkbox' : 'normal',
      label,
      accelerator: shown ? keys : undefined,
      registerAccelerator: false,
      click: () => emit('command', name),
    };
  });
}
