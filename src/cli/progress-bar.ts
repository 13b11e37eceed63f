import type { Progress } from "../indexing/progress.ts";

export interface ProgressBar {
  update(progress: Progress): void;
  stop(): void;
}

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;

const LABELS: Record<Progress["stage"], string> = {
  waiting: "Waiting for another Portolan process",
  reading: "Reading files",
  linking: "Linking",
};

export async function progressBar(): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { update() {}, stop() {} };
  const { default: cliProgress } = await import("cli-progress");
  const bar = new cliProgress.SingleBar(
    { format: "{bar} {label} {value}/{total}", barsize: 24, clearOnComplete: true, linewrap: true, fps: 15 },
    cliProgress.Presets.shades_classic,
  );
  const quietUntil = performance.now() + QUIET_MS;
  return {
    update({ stage, done, total }) {
      if (performance.now() < quietUntil) return;
      if (!bar.isActive) bar.start(total, done, { label: LABELS[stage] });
      bar.setTotal(total);
      bar.update(done, { label: LABELS[stage] });
    },
    stop: () => bar.stop(),
  };
}
