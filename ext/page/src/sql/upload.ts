// Turns the files that a user has chosen into the bytes of one database.
import { isInWalMode } from "../database/connection";
import { type Bytes, MAX_FILE_MB, type Merged } from "../database/protocol";
import { Session } from "../database/session";

export interface Upload {
  name: string;
  bytes: Bytes;
  /** What became of its -wal file, if it may have one. */
  wal?: "read" | "missing";
}

function checkSize(size: number, subject: string): void {
  if (size > MAX_FILE_MB * 1e6) throw new Error(`${subject} over the limit of ${MAX_FILE_MB} MB`);
}

async function merge(file: Bytes, wal: File): Promise<Merged> {
  checkSize(wal.size, "its -wal file is");
  const log = new Uint8Array(await wal.arrayBuffer());
  const session = new Session(() => {});
  const { merged, error } = await session.send({ kind: "merge", file, wal: log });
  session.end("Done");
  if (!merged) throw new Error(error);
  checkSize(merged.file.length, "with its -wal file, it is");
  return merged;
}

/** The database among the chosen files. The others that SQLite keeps have its name and an ending. */
export function databaseAmong(files: File[]): File {
  return files.reduce((shortest, file) =>
    file.name.length < shortest.name.length ? file : shortest,
  );
}

/** It throws why the files cannot be opened. */
export async function readUpload(files: File[]): Promise<Upload> {
  const database = databaseAmong(files);
  const { name } = database;
  const stranger = files.find((file) => ![name, `${name}-wal`, `${name}-shm`].includes(file.name));
  if (stranger) {
    throw new Error(
      `${stranger.name} does not belong to it. Choose one database, and its -wal file`,
    );
  }
  checkSize(database.size, "it is");
  const bytes = new Uint8Array(await database.arrayBuffer());
  if (new TextDecoder().decode(bytes.subarray(0, 16)) !== "SQLite format 3\0") {
    const advice = name.endsWith("-wal") ? ". Choose it together with its database" : "";
    throw new Error(`it is not a SQLite database${advice}`);
  }
  if (!isInWalMode(bytes)) return { name, bytes };

  const wal = files.find((file) => file.name === `${name}-wal`);
  const merged = wal && (await merge(bytes, wal));
  if (merged && (merged.hadCommits || wal.size === 0))
    return { name, bytes: merged.file, wal: "read" };
  const doubt = wal
    ? `SQLite finds no commit in ${wal.name}, which may be damaged.`
    : `${name} is in WAL mode, so its latest rows may be in ${name}-wal. If that file is there, cancel, and choose both files together.`;
  if (!confirm(`${doubt} Open ${name} alone?`)) {
    throw new Error(`it may need ${name}-wal. Choose both, or close the program that writes them`);
  }
  return { name, bytes, wal: "missing" };
}
