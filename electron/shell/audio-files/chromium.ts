import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { session, WebContentsView, type Session } from 'electron';
import type { Reply } from '../../../shared/api.ts';
import type { Pcm } from '../../../shared/audio/pcm.ts';
import { checkedPieces } from '../../../shared/formats/audio-files/pieces.ts';
import { wavContainer } from '../../../shared/formats/wav-writer.ts';
import { plainFormat } from '../../../shared/formats/wave-format.ts';
import { unreadable } from '../../library/library.ts';
import { SCHEME } from '../pages.ts';

const PRELOAD = join(import.meta.dirname, '../preload/decoder.cjs');
const PAGE_HEADERS = { 'Content-Type': 'text/html', 'Content-Security-Policy': "default-src 'self'" };

/** The files that are being decoded, by their address. The window is in another session, and can't ask for them. */
const offered = new Map<string, string>();
let decoders: Session | undefined;

/** Writes the sound of a video or an M4A file to `to`, and gives that path. */
export async function decodeToWav(path: string, to: string): Promise<string> {
  async function* contents(): AsyncGenerator<NodeJS.ArrayBufferView> {
    let started = false;
    for await (const piece of checkedPieces(decodeInPage(path))) {
      // The size is not known yet. Our reader takes 0 to mean the rest of the file.
      if (!started) yield wavContainer(plainFormat('pcm16', piece), 0, null).head;
      started = true;
      yield piece.samples;
    }
  }
  await writeFile(to, contents()).catch((error) => Promise.reject(unreadable(path, error)));
  return to;
}

/** Chromium's decoders are only within reach of a page, so a hidden and sandboxed one does the work. */
async function* decodeInPage(path: string): AsyncGenerator<Pcm> {
  const address = `/${randomUUID()}`;
  const view = new WebContentsView({
    webPreferences: {
      session: (decoders ??= createSession()),
      preload: PRELOAD,
      sandbox: true,
      backgroundThrottling: false,
    },
  });
  const page = view.webContents;
  const crash = new Promise<Reply<null>>((resolve) =>
    page.once('render-process-gone', () => resolve({ error: 'the decoder stopped' })),
  );
  offered.set(address, path);
  try {
    await page.loadURL(`${SCHEME}://decoder/#${address}`);
    for (;;) {
      const reply: Reply<Pcm | null> = await Promise.race([page.executeJavaScript('nextPiece()'), crash]);
      if ('error' in reply) throw new Error(reply.error);
      if (!reply.value) return;
      yield reply.value;
    }
  } finally {
    offered.delete(address);
    view.webContents.close();
  }
}

function createSession(): Session {
  const created = session.fromPartition('decoders');
  // The spell checker would download dictionaries.
  created.setSpellCheckerLanguages([]);
  created.setPermissionRequestHandler((_contents, _permission, allow) => allow(false));
  created.protocol.handle(SCHEME, (request) => {
    const path = offered.get(new URL(request.url).pathname);
    return path ? partOf(path, request) : new Response('', { headers: PAGE_HEADERS });
  });
  return created;
}

/** A video may be gigabytes, so the page asks for it from one place after another. */
async function partOf(path: string, request: Request): Promise<Response> {
  const { size } = await stat(path);
  const start = Number(/\d+/.exec(request.headers.get('range') ?? '')?.[0] ?? 0);
  return new Response(Readable.toWeb(createReadStream(path, { start })) as ReadableStream, {
    status: 206,
    headers: { 'Content-Range': `bytes ${start}-${size - 1}/${size}`, 'Content-Length': String(size - start) },
  });
}
