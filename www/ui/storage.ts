// Versioned records in web storage, which may be blocked, full or damaged.

const VERSION = 1;
const MAX_SLOTS = 20;

export type Fields = Record<string, unknown>;

export interface Slot {
  /** Says whether the record was stored. */
  write(record: object): boolean;
}

/**
 * Hands the record of that name to `take`, which throws if it cannot use it. A record that cannot
 * be used stays as it is, and the next slot serves in its place.
 */
export function openSlot(
  storage: () => Storage,
  name: string,
  take: (record: Fields) => void,
): Slot {
  const isUsable = (key: string) => {
    try {
      const stored = storage().getItem(key);
      if (stored === null) return true;
      const record: Fields = JSON.parse(stored);
      if (record.version !== VERSION) return false;
      take(record);
      return true;
    } catch {
      return false;
    }
  };
  const keys = Array.from({ length: MAX_SLOTS }, (_, slot) => (slot ? `${name}.${slot}` : name));
  const key = keys.find(isUsable);
  return {
    write(record) {
      try {
        if (key) storage().setItem(key, JSON.stringify({ version: VERSION, ...record }));
        return key !== undefined;
      } catch {
        return false;
      }
    },
  };
}
