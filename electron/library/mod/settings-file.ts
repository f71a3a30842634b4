import { PROJECT_SETTINGS, SETTINGS_VERSION, type ProjectSettings } from '../../../shared/mod/settings.ts';
import { causeOf } from '../errors.ts';
import { readSmallFile } from './text-file.ts';

export const SETTINGS_FILE = 'mod.json';

/** A project needs no `mod.json`. One that is there but can't be understood is an error, and is never written over. */
export async function readSettings(path: string | null): Promise<ProjectSettings> {
  if (path === null) return PROJECT_SETTINGS.parse({});
  let value;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readSmallFile(path)));
  } catch (error) {
    throw new Error(`${path} can't be read as JSON in UTF-8: ${causeOf(error)}.`, { cause: error });
  }
  if (value?.version > SETTINGS_VERSION) {
    throw new Error(`${path} is of version ${value.version}, from a newer Oni Sounds. Update Oni Sounds to open it.`);
  }
  const { data, error } = PROJECT_SETTINGS.safeParse(value);
  if (data) return data;
  const [issue] = error.issues;
  const { message } = issue.code === 'invalid_key' ? issue.issues[0] : issue;
  throw new Error(`${path} has a mistake${issue.path.length > 0 ? ` at ${issue.path.join(' › ')}` : ''}. ${message}.`);
}

/** Empty sections are left out, and a range stays on one line. */
export function settingsText(settings: ProjectSettings): string {
  const entries = Object.entries(PROJECT_SETTINGS.parse(settings));
  const filled = entries.filter(([, value]) => typeof value !== 'object' || Object.keys(value).length > 0);
  const text = JSON.stringify(Object.fromEntries(filled), null, 2);
  return `${text.replace(/\{\n +("min": \S+)\n +("max": \S+)\n +\}/g, '{ $1 $2 }')}\n`;
}
