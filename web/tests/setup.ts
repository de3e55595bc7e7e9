/** What base/ needs of a browser and Node lacks: IndexedDB, and events on the global object. */
import "fake-indexeddb/auto";

const events = new EventTarget();
globalThis.addEventListener = events.addEventListener.bind(events);
globalThis.navigator ??= {} as Navigator;
