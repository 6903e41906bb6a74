/** Adds frogjump's functions to a database of node:sqlite or better-sqlite3. */
export function load(db: { loadExtension(path: string): unknown }): void;

/** The path of the extension's library, for a host that loads it by itself. */
export function loadablePath(): string;
