import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, session } from 'electron';

/** A scheme of our own, since `file:` pages may read any file. */
export const SCHEME = 'app';
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The development server's address is set by `npm run dev`. */
export const PAGE_URL =
  (import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://oni-sounds/index.html`;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // The parsed path has no `..`, and is not decoded, so it can't leave the folder.
    const path = join(import.meta.dirname, '../renderer', new URL(url).pathname);
    const headers = {
      'Content-Security-Policy': POLICY,
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    };
    return readFile(path).then(
      (bytes) => new Response(bytes, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, allow) => allow(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  session.defaultSession.setSpellCheckerLanguages([]);
}
