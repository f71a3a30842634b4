/** A word, a line end or a mark, a quoted text, or a comment. */
const TOKEN = /[^\s"#(){};,=]+|[\n(){};,=]|"[^"\n]*"?|#[^\n]*/g;
/** Scripts are read as Latin-1, in which UTF-8's byte order mark and its no-break space are these characters. */
const BLANKS = /^ï»¿|Â\xa0/g;
const [LONGEST_QUOTE, MOST_QUOTED_LINES] = [300, 20];

export const LINE_END = '\n';

/** A cursor over a script's tokens, without its comments. Past the last token, each is the empty text. */
export class Tokens {
  position = 0;
  readonly #texts: string[] = [];
  readonly #lines: number[] = [];
  readonly #written: string[];

  constructor(script: string) {
    const plain = script.replace(BLANKS, ' ').replace(/\r\n?/g, LINE_END);
    this.#written = plain.split(LINE_END);
    let [line, last] = [1, ''];
    for (const text of plain.match(TOKEN) ?? []) {
      if (text[0] !== '#' && (text !== LINE_END || last !== LINE_END)) {
        this.#texts.push((last = text));
        this.#lines.push(line);
      }
      if (text === LINE_END) line++;
    }
  }

  /** The line of the token that was taken last, from 1. */
  get line(): number {
    return this.#lines[Math.min(this.position, this.#lines.length) - 1];
  }

  peek(ahead = 0): string {
    return this.#texts[this.position + ahead] ?? '';
  }

  take(): string {
    return this.#texts[this.position++] ?? '';
  }

  /** Takes this mark if it comes next, on this line or a later one. */
  accept(mark: string): boolean {
    const ahead = this.peek() === LINE_END ? 1 : 0;
    if (this.peek(ahead) !== mark) return false;
    this.position += ahead + 1;
    return true;
  }

  /** These lines as they are written, joined into one. */
  quote(first: number, last: number): string {
    const lines = this.#written.slice(first - 1, Math.min(last, first + MOST_QUOTED_LINES));
    const parts = lines.map((text) => text.slice(0, LONGEST_QUOTE).trim());
    return parts.filter(Boolean).join(' ').slice(0, LONGEST_QUOTE);
  }
}
