/** Text as it is compared in a search. */
export function fold(text: string): string {
  return /[^!-~]/.test(text)
    ? text.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'")
    : text.toLowerCase();
}

/** A key whose plain order is natural order: `step2` before `step10`. Far quicker than `Intl.Collator`. */
export function naturalKey(text: string): string {
  return fold(text).replace(/\d+/g, (digits) => digits.padStart(10, '0'));
}

export function ascending<T extends string | number>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function withoutAif(name: string): string {
  return name.replace(/(?<=.)\.aif$/i, '');
}

export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${figure(value)} ${value === 1 ? one : many}`;
}

export function byteSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  const power = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${(bytes / 1000 ** power).toFixed(1)} ${['kB', 'MB', 'GB'][power - 1]}`;
}

export function duration(seconds: number): string {
  return seconds < 60 ? `${seconds.toFixed(2)} s` : clock(seconds).slice(0, -3);
}

export function clock(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export function decibelText(value: number): string {
  return `${value.toFixed(1).replace('-', '−')} dB`;
}

export function span({ min, max }: { min: number; max: number }): string {
  return min === max ? String(min) : `${min}–${max}`;
}

export function levelList(levels: number[]): string {
  return levels.length ? `${levels.length > 1 ? 'levels' : 'level'} ${levels.join(', ')}` : 'no level';
}
