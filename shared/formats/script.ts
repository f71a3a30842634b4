export interface Call {
  line: number;
  command: string;
  kind: 'ambient' | 'impulse';
  target: string;
}

const COMMAND = /^sound_(dialog_play(_block|_interrupt)?|(music|ambient)_(start|stop|volume)|impulse_play)$/i;
/** A quoted text, a comment, a word, or the end of a statement. Brackets and commas only separate. */
const TOKEN = /"[^"]*"?|#.*|[^\s"#(),;{}]+|[);{}]/g;
const VARIABLE = /\bstring\s+(\w+)/g;
/** Scripts are read as Latin-1, in which an editor's byte order mark is these characters. */
const BYTE_ORDER_MARK = /^ï»¿/;

/** The names of a script's string variables and parameters, which a call may pass in place of a cue's. */
export function readVariables(script: string): string[] {
  return [...new Set(Array.from(script.replace(/"[^"\n]*"|#.*/g, '').matchAll(VARIABLE), ([, name]) => name))];
}

/** The calls in a BSL script that name an ambient or an impulse. */
export function readCalls(script: string): Call[] {
  const variables = new Set(readVariables(script));
  const lines = script.replace(BYTE_ORDER_MARK, '').split(/\r\n|\r|\n/);
  return lines.flatMap((text, index) => {
    const tokens: string[] = /sound_/i.test(text) ? (text.match(TOKEN) ?? []) : [];
    return tokens.flatMap((token, position): Call[] => {
      if (!COMMAND.test(token)) return [];
      const command = token.toLowerCase();
      const argument = tokens[position + 1] ?? '';
      const target = argument.replaceAll('"', '');
      const waits = command === 'sound_dialog_play_block' && target.toLowerCase() === 'pause';
      if (!target || waits || /^[#);{}]/.test(argument) || variables.has(argument)) return [];
      return [{ line: index + 1, command, kind: command === 'sound_impulse_play' ? 'impulse' : 'ambient', target }];
    });
  });
}

/** A line that plays the cue, ready to paste into a script. */
export function scriptLine(kind: Call['kind'], key: string, use: 'dialogue' | 'music' | 'other'): string {
  const target = /^[a-z_]\w*$/i.test(key) ? key : `"${key.replace(/["\p{Cc}]/gu, '_')}"`;
  if (kind === 'impulse') return `sound_impulse_play ${target}`;
  if (use === 'dialogue') return `sound_dialog_play ${target}`;
  return `sound_${use === 'music' ? 'music' : 'ambient'}_start ${target} 1.0`;
}
