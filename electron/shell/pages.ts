import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, session } from 'electron';

/** A scheme of our own, since `file:` pages may read any file. */
const SCHEME = 'app';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The development server's address is set by `npm run dev`. */
export const PAGE_URL =
  (import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://oni-sounds/index.html`;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // The parsed path has no `..`, and is not decoded, so it can't leave the folder.
    const file = join(import.meta.dirname, '../renderer', new URL(url).pathname);
    const headers = { 'Content-Type': TYPES[extname(file)], 'Content-Security-Policy': POLICY };
    return readFile(file).then(
      (body) => new Response(body, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, allow) => allow(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  session.defaultSession.setSpellCheckerLanguages([]);
}
