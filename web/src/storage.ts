// Keeps the game's files in IndexedDB, for one tab at a time.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface FileHead {
  size: number;
  modified: number;
}

interface Schema extends DBSchema {
  heads: { key: string; value: FileHead };
  blocks: { key: [path: string, index: number]; value: Uint8Array };
  /** Holds the name of the tab that may write. */
  tabs: { key: "owner"; value: string };
}

export interface StoredFile {
  path: string;
  bytes: Uint8Array;
  modified: number;
}

/** What is still to be stored of a file. With no head, it has been removed. */
interface Unstored {
  head?: FileHead;
  blocks: Map<number, Uint8Array>;
}

export type Outcome = "stored" | "forbidden" | "full" | "failed" | "taken";

const STORES = ["heads", "blocks", "tabs"] as const;

export class FileStorage {
  private database?: IDBPDatabase<Schema>;
  private readonly tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  private readonly unstored = new Map<string, Unstored>();
  /** The name that still stands for this tab, if there was no room to write its own. */
  private formerOwner?: string;

  constructor(private readonly blockSize: number) {}

  /** Takes the storage from any other tab and reads it, in one step. Gives nothing if it is forbidden. */
  async claim(): Promise<StoredFile[]> {
    try {
      const database = await openDB<Schema>("lampblack", 1, {
        upgrade(made) {
          for (const name of STORES) {
            made.createObjectStore(name);
          }
        },
      });
      const files = await this.read(database);
      this.database = database;
      return files;
    } catch {
      return [];
    }
  }

  private async read(database: IDBPDatabase<Schema>): Promise<StoredFile[]> {
    const transaction = database.transaction(STORES, "readwrite");
    const [heads, blocks] = [transaction.objectStore("heads"), transaction.objectStore("blocks")];
    // Storage that is full may refuse the new owner, but its files must still be offered.
    transaction.done.catch(() => {});
    const [paths, values, owner] = await Promise.all([
      heads.getAllKeys(),
      heads.getAll(),
      transaction.objectStore("tabs").get("owner"),
    ]);
    const files = await Promise.all(
      paths.map(async (path, index) => {
        const { size, modified } = values[index] ?? { size: 0, modified: 0 };
        const bytes = new Uint8Array(size);
        for (const [place, block] of (await blocks.getAll(blocksFrom(path, 0))).entries()) {
          const start = place * this.blockSize;
          bytes.set(block.subarray(0, size - start), start);
        }
        return { path, bytes, modified };
      }),
    );
    await Promise.all([
      transaction.objectStore("tabs").put(this.tab, "owner"),
      transaction.done,
    ]).catch(() => {
      this.formerOwner = owner;
    });
    return files;
  }

  fileChanged(path: string, size: number, modified: number): void {
    const blocks = this.unstored.get(path)?.blocks ?? new Map();
    this.unstored.set(path, { head: { size, modified }, blocks });
  }

  blockChanged(path: string, index: number, bytes: Uint8Array): void {
    this.unstored.get(path)?.blocks.set(index, bytes);
  }

  fileRemoved(path: string): void {
    this.unstored.set(path, { blocks: new Map() });
  }

  /** Stores all the changes or none. Those that fail are tried again with the next. */
  async flush(): Promise<Outcome> {
    const outcome = await this.write([...this.unstored]);
    const removals = [...this.unstored].filter(
      ([path, file]) => !file.head && path.startsWith("/saves/"),
    );
    // Deleting a save is how a player makes room.
    if (outcome === "full" && removals.length > 0 && (await this.write(removals)) === "stored") {
      return this.write([...this.unstored]);
    }
    return outcome;
  }

  private async write(changes: [string, Unstored][]): Promise<Outcome> {
    if (!this.database) {
      return "forbidden";
    }
    if (changes.length === 0) {
      return "stored";
    }
    let isTaken = false;
    try {
      const transaction = this.database.transaction(STORES, "readwrite", { durability: "relaxed" });
      const [heads, blocks] = [transaction.objectStore("heads"), transaction.objectStore("blocks")];
      const checkOwner = (owner?: string): void => {
        isTaken = owner !== this.tab && owner !== this.formerOwner;
        if (isTaken) {
          transaction.abort();
        }
      };
      const work: Promise<unknown>[] = [transaction.done];
      work.push(transaction.objectStore("tabs").get("owner").then(checkOwner));
      for (const [path, { head, blocks: changed }] of changes) {
        work.push(head ? heads.put(head, path) : heads.delete(path));
        const count = Math.ceil((head?.size ?? 0) / this.blockSize);
        work.push(blocks.delete(blocksFrom(path, count)));
        for (const [index, bytes] of changed) {
          if (index < count) {
            work.push(blocks.put(bytes, [path, index]));
          }
        }
      }
      await Promise.all(work);
    } catch (error) {
      if (isTaken) {
        return "taken";
      }
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "failed";
    }
    for (const [path] of changes) {
      this.unstored.delete(path);
    }
    return "stored";
  }
}

function blocksFrom(path: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([path, first], [path, Number.POSITIVE_INFINITY]);
}
