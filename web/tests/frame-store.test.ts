import { expect, test } from "vitest";
import { Painter } from "../src/base/painter/painter";
import { Op, unpack } from "../src/base/protocol/commands";
import { FrameStore } from "../src/base/timeline/frame-store";
import { prune } from "../src/base/timeline/prune";
import { Segment } from "../src/base/timeline/segment";
import { create, drawing, fill, onePixel, type Step } from "./drawings";

async function play(store: FrameStore, last: number, steps: (frame: number) => Step[]) {
  const [write, painter] = [store.newWriter(), new Painter(onePixel())];
  for (let frame = 1; frame <= last; frame++) {
    const next = drawing(frame, ...steps(frame));
    write(next, painter);
    await painter.paint(next);
  }
}

async function shown(store: FrameStore, wanted: number) {
  const viewport = onePixel();
  const found = await store.show(wanted, viewport);
  return { frame: found?.moment.frame, red: viewport.red };
}

test("any frame can be painted again, in any order", async () => {
  const store = new FrameStore();
  await play(store, 200, (frame) => [fill(frame)]);
  for (const frame of [200, 1, 61, 60, 121, 1])
    expect(await shown(store, frame)).toEqual({ frame, red: frame });
});

test("a frame shows what was drawn long before it, and nothing that came after", async () => {
  const store = new FrameStore();
  await play(store, 200, (frame) => ([1, 150].includes(frame) ? [fill(frame)] : []));
  expect((await shown(store, 170)).red).toBe(150);
  expect((await shown(store, 149)).red).toBe(1);
});

test("after a cut the later frames are gone, and a new run's take their place", async () => {
  const store = new FrameStore();
  await play(store, 100, () => [fill(1)]);
  store.cut(70);
  expect(await shown(store, 90)).toEqual({ frame: 70, red: 1 });
  expect(store.samples.at(-1)?.frame).toBe(70);
  await play(store, 95, (frame) => [fill(frame > 70 ? 2 : 1)]);
  expect(await shown(store, 90)).toEqual({ frame: 90, red: 2 });
});

test("a long game's samples stay few, and evenly spread from its start", async () => {
  const store = new FrameStore();
  await play(store, 1500, () => []);
  const everySecond = Array.from({ length: 750 }, (_, at) => 1 + 2 * at);
  expect(store.samples.map(({ frame }) => frame)).toEqual(everySecond);
});

test("a segment gives back the same drawings once it is compressed", async () => {
  const segment = new Segment(undefined, undefined);
  const drawings = Array.from({ length: 60 }, (_, at) => drawing(at + 1, fill(at)));
  for (const each of drawings) segment.add(each);
  const before = segment.bytes;
  await segment.compress();
  expect(segment.bytes).toBeLessThan(before);
  expect(await segment.open()).toEqual(drawings);
});

test("pruning drops what is painted over, and surfaces that never reach the screen", () => {
  const blit: Step = [Op.Blit, 0, 1];
  const steps = [create(1), fill(5, 1), create(2), fill(6, 2), fill(7), fill(8), blit];
  const kept = prune([...unpack(drawing(1, ...steps))]);
  const names = kept.map(({ op, target }) => `${Op[op]} ${target}`);
  expect(names).toEqual(["Create 0", "Create 1", "Fill 1", "Fill 0", "Blit 0", "Show 0"]);
});
