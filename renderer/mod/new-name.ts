/** A name for a new sound that is close to `text`, and that the game and its scripts can use. */
export function newName(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\W+/g, '_');
  return (
    plain
      .replace(/^[\d_]+/, '')
      .slice(0, 27)
      .replace(/_+$/, '')
      .toLowerCase() || 'new_sound'
  );
}

/** The group's name with the lowest number that is free. */
export function variationName(group: string, taken: string[]): string {
  for (let number = 1; ; number++) {
    const name = `${newName(group).slice(0, 20)}_new${number}.aif`;
    if (!taken.some((other) => other.toLowerCase().replace(/(\.aif)?$/, '.aif') === name)) return name;
  }
}
