import { ADTS, FLAC, MATROSKA, MP3, MP4, OGG, QTFF, WEBM } from 'mediabunny';

/** Playlists are left out: they name other files and addresses. */
export const CONTAINERS = [MP4, QTFF, WEBM, MATROSKA, OGG, FLAC, MP3, ADTS];
