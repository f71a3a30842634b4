/**
 * A speaker is a few words before a colon, which must not be the colon of a time such as 12:30. Chinese and Japanese
 * use a wide colon.
 */
const SPEAKER = /^\s*([^\s:：!?,"！？，。]{1,24}(?: [^\s:：!?,"！？，。]{1,24}){0,3})\s*(?:：|:(?!\d))\s*/;

/** The game writes a subtitle as `Speaker:  words`. */
export function splitSubtitle(subtitle: string): { speaker: string | null; text: string } {
  const match = SPEAKER.exec(subtitle);
  return { speaker: match?.[1] ?? null, text: subtitle.slice(match?.[0].length ?? 0) };
}

export function joinSubtitle(speaker: string | null, text: string): string {
  return speaker ? `${speaker}:  ${text}` : text;
}
