// A tab that has edited a board holds a lock on it. Locks need a secure context; without them the
// stamps still keep tabs from overwriting each other.

const nameOf = (id: string) => `vida:board:${id}`;

/** Gives the way to let go, or null if another tab holds the board. */
export function claim(id: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((letGo) => resolve(letGo)) : resolve(null);
    const unguarded = () => resolve(() => {});
    if (navigator.locks)
      navigator.locks.request(nameOf(id), { ifAvailable: true }, hold).catch(unguarded);
    else unguarded();
  });
}

export async function isClaimed(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === nameOf(id)) ?? false;
}
