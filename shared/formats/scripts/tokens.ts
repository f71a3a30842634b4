/** A line end, a quoted text, a comment, a mark or a word. */
const TOKEN = /\r\n?|\n|"[^"\r\n]*"?|#[^\r\n]*|[(){};,=]|[^\s"#(){};,=]+/g;
/** Scripts are read as Latin-1, in which UTF-8's byte order mark and its no-break space are these characters. */
const BLANKS = /^ï»¿|Â\xa0/g;
const LONGEST_QUOTE = 300;

export const LINE_END = '\n';

/** A cursor over a script's tokens, without its comments. Past the last token, each is the empty text. */
export class Tokens {
  position = 0;
  readonly #script: string;
  readonly #texts: string[] = [];
  readonly #lines: number[] = [];
  readonly #lineStarts = [0];

  constructor(script: string) {
    this.#script = script.replace(BLANKS, ' ');
    for (const { 0: text, index } of this.#script.matchAll(TOKEN)) {
      if (text[0] === '#') continue;
      const endsLine = text[0] === '\r' || text[0] === '\n';
      if (!endsLine || this.#texts.at(-1) !== LINE_END) {
        this.#texts.push(endsLine ? LINE_END : text);
        this.#lines.push(this.#lineStarts.length);
      }
      if (endsLine) this.#lineStarts.push(index + text.length);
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
    const start = this.#lineStarts[first - 1];
    const end = Math.min(this.#lineStarts[last] ?? Infinity, start + LONGEST_QUOTE);
    return this.#script
      .slice(start, end)
      .replace(/\s*[\r\n]\s*/g, ' ')
      .trim();
  }
}
