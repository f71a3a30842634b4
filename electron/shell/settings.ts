import { nativeTheme } from 'electron';
import { SETTINGS, type Settings } from '../../shared/settings.ts';
import type { UserStore } from '../library/library.ts';

export function readSettings(user: UserStore): Settings {
  return SETTINGS.parse(Object.fromEntries(Object.keys(SETTINGS.shape).map((key) => [key, user.setting(key)])));
}

export function saveSettings(user: UserStore, settings: Settings): void {
  nativeTheme.themeSource = settings.theme;
  const before: Record<string, unknown> = readSettings(user);
  for (const [key, value] of Object.entries(settings)) {
    if (JSON.stringify(value) !== JSON.stringify(before[key])) user.setSetting(key, value);
  }
}
