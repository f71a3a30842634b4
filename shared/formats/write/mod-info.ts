import anyAscii from 'any-ascii';

export const MOD_INFO = 'Mod_Info.cfg';

export interface ModInfo {
  name: string;
  author: string;
  version: string;
  description: string;
}

/** What the Anniversary Edition's installer shows of a package. The file's encoding is not documented, so it is ASCII. */
export function modInfo({ name, author, version, description }: ModInfo): string {
  const values = {
    AEInstallVersion: '2.0',
    NameOfMod: name,
    ModVersion: version,
    Creator: author,
    Readme: description,
  };
  return Object.entries(values)
    .map(([key, value]) => `${key} -> ${oneLine(value)}\r\n`)
    .join('');
}

/** A backslash and an n between spaces is the installer's line break, and an arrow would end the value. */
function oneLine(text: string): string {
  return anyAscii(text.trim())
    .replace(/ *(\r\n?|\n) */g, ' \\n ')
    .replace(/[^ -~]/g, ' ')
    .replace(/-+>/g, '>');
}
