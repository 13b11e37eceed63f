import { expect, onTestFinished, test, vi } from "vitest";
import { IdleCollector } from "../../src/service/idle.ts";

function collectorOfSize(megabytes) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const size = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(megabytes * 1e6);
  onTestFinished(() => {
    vi.useRealTimers();
    size.mockRestore();
  });
  const dropCaches = vi.fn();
  const dropped = new Promise((resolve) => dropCaches.mockImplementation(resolve));
  return { collector: new IdleCollector(dropCaches), dropCaches, dropped };
}

test("a large server drops its caches 30 seconds after its last work ends, and then sets no timer", async () => {
  const { collector, dropCaches, dropped } = collectorOfSize(400);
  await collector.busyWith(Promise.resolve());
  void collector.busyWith(new Promise((resolve) => setTimeout(resolve, 60_000)));
  await expect(collector.busyWith(Promise.reject(new Error("bad input")))).rejects.toThrow("bad input");
  await vi.advanceTimersByTimeAsync(89_000);
  expect(dropCaches).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(vi.getTimerCount()).toBe(0);
  await dropped;
});

test("a small server keeps its caches", async () => {
  const { collector, dropCaches } = collectorOfSize(150);
  await collector.busyWith(Promise.resolve());
  await vi.runAllTimersAsync();
  expect(process.memoryUsage.rss).toHaveBeenCalledOnce();
  expect(dropCaches).not.toHaveBeenCalled();
});
