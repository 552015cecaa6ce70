// What this browser has shown of each event, so that the next visit can say what is new.

const key = (event) => `sitrep.visit.${event.id}.${event.started}`;

/** The last id, the latest source's time and the count of the updates shown, or null before the first visit. */
export function lastVisit(event) {
  return JSON.parse(localStorage.getItem(key(event)));
}

export function recordVisit(event, updates) {
  const time = updates.map((update) => update.published).sort().at(-1);
  localStorage.setItem(key(event), JSON.stringify({ id: updates.at(-1)?.id ?? 0, time, count: updates.length }));
}

export function unseen(event) {
  const visit = lastVisit(event) ?? { id: 0, count: 0 };
  return event.last_update > visit.id ? Math.max(1, event.updates - visit.count) : 0;
}
