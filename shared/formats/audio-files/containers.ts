import { ADTS, FLAC, MATROSKA, MP3, MP4, OGG, QTFF, WEBM } from 'mediabunny';

/** Playlist formats are left out, because a playlist would make us open other files and network addresses. */
export const CONTAINERS = [MP4, QTFF, WEBM, MATROSKA, OGG, FLAC, MP3, ADTS];
