/** Something wrong in a file's data. The message is the cause in plain words; the catcher adds file and name. */
export class Damage extends Error {
  override name = 'Damage';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
