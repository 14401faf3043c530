// The owner's file, kept in this browser so that a reload finds it. It never leaves the device.

const STORE = "tape";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Null where storage is full or forbidden. @param {(store: IDBObjectStore) => IDBRequest} use */
async function withStore(use) {
  try {
    const opening = indexedDB.open("referee.tape");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    const store = database.transaction(STORE, "readwrite").objectStore(STORE);
    return await settled(use(store)).finally(() => database.close());
  } catch {
    return null;
  }
}

/** @returns {Promise<File | null | undefined>} */
export const keptFile = () => withStore((store) => store.get(STORE));

/** The old one goes first, lest it come back when there is no room for the new. @param {File | null} file */
export async function keepFile(file) {
  await withStore((store) => store.delete(STORE));
  if (file) await withStore((store) => store.put(file, STORE));
}
