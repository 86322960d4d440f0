// What this browser remembers. Where it may store nothing, it remembers until the page is left.

/** @type {Map<string, string>} */
const thisVisit = new Map();
const MOST_TABLES = 6;

/** @param {"token" | "name" | "tables"} key */
export function recall(key) {
  try {
    return localStorage.getItem(`monopoly.${key}`) ?? thisVisit.get(key) ?? null;
  } catch {
    return thisVisit.get(key) ?? null;
  }
}

/** @param {"token" | "name" | "tables"} key @param {string} value */
export function remember(key, value) {
  thisVisit.set(key, value);
  try {
    localStorage.setItem(`monopoly.${key}`, value);
  } catch {
    // Storage is turned off, or full.
  }
}

/** The tables where this browser last had a seat, the latest first. @returns {{id: string, title: string}[]} */
export function recentTables() {
  try {
    return [...JSON.parse(recall("tables") ?? "[]")];
  } catch {
    return [];
  }
}

/** @param {string} id @param {string | null} title null forgets the table */
export function rememberTable(id, title) {
  const others = recentTables().filter((table) => table.id !== id);
  const tables = title === null ? others : [{ id, title }, ...others];
  remember("tables", JSON.stringify(tables.slice(0, MOST_TABLES)));
}
