/** For file dialogs, and for telling what a name was meant to be. Reading goes by content. */
export const AUDIO_EXTENSIONS =
  'wav bwf rf64 aif aiff aifc flac mp3 ogg oga opus m4a aac mp4 m4v mov webm mkv mka'.split(' ');

export function hasAudioExtension(name: string): boolean {
  return AUDIO_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}
