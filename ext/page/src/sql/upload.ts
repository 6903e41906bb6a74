// Turns the files that a user has chosen into the bytes of one database.
import { isInWalMode } from "../database/connection";
import { type Bytes, type LogEnding, MAX_FILE_MB, type Recovered } from "../database/protocol";
import { Session } from "../database/session";
import { bytesOf } from "../dom";

export interface Upload {
  name: string;
  bytes: Bytes;
  /** The file that SQLite keeps beside it, if that was read or may be missing. */
  log?: { ending: LogEnding; wasRead: boolean };
}

function checkSize(size: number, subject: string): void {
  if (size > MAX_FILE_MB * 1e6) throw new Error(`${subject} over the limit of ${MAX_FILE_MB} MB`);
}

async function recover(file: Bytes, ending: LogEnding, logFile: File): Promise<Recovered> {
  checkSize(logFile.size, `its ${ending} file is`);
  const log = await bytesOf(logFile);
  const session = new Session(() => {});
  const { recovered, error } = await session.send({ kind: "recover", file, ending, log });
  session.end("Done");
  if (!recovered) throw new Error(error);
  checkSize(recovered.file.length, `with its ${ending} file, it is`);
  return recovered;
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
  const own = ["", "-wal", "-shm", "-journal"].map((ending) => name + ending);
  const stranger = files.find((file) => !own.includes(file.name));
  if (stranger) {
    throw new Error(
      `${stranger.name} does not belong to it. Choose one database, and its -wal or -journal file`,
    );
  }
  checkSize(database.size, "it is");
  const bytes = await bytesOf(database);
  if (new TextDecoder().decode(bytes.subarray(0, 16)) !== "SQLite format 3\0") {
    const advice = /-(wal|journal)$/.test(name) ? ". Choose it together with its database" : "";
    throw new Error(`it is not a SQLite database${advice}`);
  }
  const ending = isInWalMode(bytes) ? "-wal" : "-journal";
  const log = files.find((file) => file.name === name + ending);
  if (log) {
    const { file, hadCommits } = await recover(bytes, ending, log);
    if (ending === "-journal" || hadCommits || log.size === 0)
      return { name, bytes: file, log: { ending, wasRead: true } };
  }
  if (ending === "-journal") return { name, bytes };

  const doubt = log
    ? `SQLite finds no commit in ${log.name}, which may be damaged.`
    : `${name} is in WAL mode, so its latest rows may be in ${name}-wal. If that file is there, cancel, and choose both files together.`;
  if (!confirm(`${doubt} Open ${name} alone?`)) {
    throw new Error(`it may need ${name}-wal. Choose both, or close the program that writes them`);
  }
  return { name, bytes, log: { ending, wasRead: false } };
}
