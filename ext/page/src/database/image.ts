// The page's own copy of the database's file, as of the last commit.
import type { Bytes, Patch } from "./protocol";

export class FileImage {
  /** The file is the first `size` bytes of `room`. */
  private size: number;

  constructor(private room: Bytes = new Uint8Array()) {
    this.size = room.length;
  }

  copy(): Bytes {
    return this.room.slice(0, this.size);
  }

  apply({ writes, size }: Patch): void {
    if (size > this.room.length) {
      const larger = new Uint8Array(Math.ceil(size * 1.25));
      larger.set(this.room);
      this.room = larger;
    }
    this.size = size;
    for (const [offset, bytes] of writes) {
      if (offset < size) this.room.set(bytes.subarray(0, size - offset), offset);
    }
  }
}
