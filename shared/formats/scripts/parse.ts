import { SOUND_COMMANDS } from './commands.ts';
import { LINE_END, Tokens } from './tokens.ts';

export interface Value {
  /** Without its quotes. A bare word is a variable if one has that name, and otherwise a text like any other. */
  text: string;
  form: 'quoted' | 'bare' | 'result';
}

/** Names of commands, functions and variables are in lower case. `at` orders the statements of one script. */
export interface Statement {
  at: number;
  name: string;
  values: Value[];
  line: number;
  lastLine: number;
}

export interface Assignment {
  at: number;
  /** The end of the block that holds this assignment. Every later statement up to there runs after the assignment. */
  until: number;
  name: string;
  value: Value;
}

/** A function, or with no name, all that stands outside the functions. */
export interface Scope {
  name: string | null;
  parameters: string[];
  /** The string variables that it declares, with its string parameters. */
  strings: Set<string>;
  statements: Statement[];
  assignments: Assignment[];
}

export interface Script {
  /** The first has no name. */
  scopes: Scope[];
  quote(statement: Statement): string;
}

/** The variable that stands for what a function returns. */
export const RESULT = '()';

const TYPES = /^(void|bool|int|float|string)$/i;
const MARKS = new Set([LINE_END, ...'(){};,=', '']);
/** A statement follows each of these. */
const PREFIXES = new Set(['else', 'fork', 'schedule']);
const STATEMENT_ENDS = new Set([...'{};', '']);

/** Reads as much of a BSL script as it can. A mistake in one statement doesn't affect the others. */
export function parseScript(text: string): Script {
  const tokens = new Tokens(text);
  const scopes = [newScope(null)];
  let [scope] = scopes;
  /** For each open block, the assignments that stand directly in it. */
  let blocks: Assignment[][] = [];
  /** After `if (…)` or `else` with no brace, the next statement may not run. */
  let guarded = false;

  while (tokens.peek() !== '') {
    const token = tokens.take();
    const word = token.toLowerCase();
    if (token === LINE_END) continue;
    if (token === '{') blocks.push([]);
    else if (token === '}') closeBlock();
    else if (word === 'func') openFunction();
    else if (word === 'var') declare();
    else if (word === 'return') assign(RESULT);
    else if (word === 'if') readValues();
    else if (!MARKS.has(token) && !PREFIXES.has(word)) (tokens.accept('=') ? assign : readStatement)(word);
    guarded = word === 'if' || word === 'else';
  }
  return { scopes, quote: ({ line, lastLine }) => tokens.quote(line, lastLine) };

  function closeBlock(): void {
    for (const assignment of blocks.pop() ?? []) assignment.until = tokens.position;
    if (blocks.length === 0) [scope] = scopes;
  }

  function takeWord(): string {
    if (tokens.peek() === LINE_END) tokens.take();
    return MARKS.has(tokens.peek()) ? '' : tokens.take();
  }

  function openFunction(): void {
    const first = takeWord();
    scopes.push((scope = newScope(TYPES.test(first) ? takeWord() : first)));
    blocks = [];
    if (!tokens.accept('(')) return;
    do {
      const [type, name] = [takeWord().toLowerCase(), takeWord().toLowerCase()];
      if (name) scope.parameters.push(name);
      if (type === 'string') scope.strings.add(name);
    } while (tokens.accept(','));
  }

  function declare(): void {
    const [type, name] = [takeWord().toLowerCase(), takeWord().toLowerCase()];
    if (type === 'string') scope.strings.add(name);
    if (tokens.accept('=')) assign(name);
  }

  function assign(name: string): void {
    const at = tokens.position;
    const [value] = readValues();
    if (!value) return;
    const assignment = { at, until: guarded ? at : Infinity, name, value };
    scope.assignments.push(assignment);
    if (!guarded) blocks.at(-1)?.push(assignment);
  }

  function readStatement(name: string): void {
    const { line, position: at } = tokens;
    const values = readValues();
    scope.statements.push({ at, name, values, line, lastLine: tokens.line });
  }

  /** Arguments stand either in brackets, which may span lines, or bare up to the end of the line. */
  function readValues(): Value[] {
    const values: Value[] = [];
    const bracketed = tokens.accept('(');
    /** For each open bracket, where its values go. */
    const open = bracketed ? [values] : [];
    while (!STATEMENT_ENDS.has(tokens.peek())) {
      if (tokens.peek() === LINE_END && (open.length === 0 || startsAfresh(tokens.peek(1)))) break;
      const token = tokens.take();
      const into = open.at(-1) ?? values;
      if (token === '(') open.push(into);
      else if (token === ')' && open.pop() && bracketed && open.length === 0) break;
      else if (MARKS.has(token)) continue;
      else if (token[0] === '"') into.push({ text: token.replaceAll('"', ''), form: 'quoted' });
      else if (tokens.peek() !== '(') into.push({ text: token, form: 'bare' });
      else {
        const { line, position: at } = tokens;
        const call = { at, name: token.toLowerCase(), values: [], line, lastLine: line };
        into.push({ text: token, form: 'result' });
        scope.statements.push(call);
        open.push(call.values);
        tokens.take();
      }
    }
    return values;
  }
}

/** A line that starts with this token is a new statement, even if the line before left a bracket open. */
function startsAfresh(token: string): boolean {
  return token.toLowerCase() === 'func' || SOUND_COMMANDS.has(token.toLowerCase());
}

function newScope(name: string | null): Scope {
  return { name, parameters: [], strings: new Set(), statements: [], assignments: [] };
}
