/** Written above the service worker by the site builder. `files` maps each path to its digest. */
declare const RELEASE: { folder: string; files: Record<string, string> };
