/** What `explorer.js` runs inside the page. Each function is sent there as text, so it must stand alone. */

/** Milliseconds from the start of navigation until a frame with cards has been painted. */
export async function timeFirstScreen() {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector('main[aria-busy="false"] [role="treeitem"]')) await frame();
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** Chooses a layout, and types one query after another for as long as the worker is at it. The last may end after that. */
export async function searchWhileLayingOut({ layout, queries }) {
  const until = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      if (holds()) resolve();
      else observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const isLayingOut = () => document.querySelector('[aria-label="Laying out"]') !== null;
  const box = document.querySelector('[role="combobox"]');

  box.focus();
  document.querySelector(`input[aria-label="${layout}" i]`).click();
  await until(isLayingOut);
  const start = performance.now();
  const finished = until(() => !isLayingOut()).then(() => performance.now() - start);
  const searches = [];
  for (const query of queries) {
    if (!isLayingOut()) break;
    if (query.trim() === box.value.trim()) continue;
    const typed = performance.now();
    box.value = query;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await until(() => document.querySelector('[role="listbox"]')?.ariaLabel === `Results for ${query.trim()}`);
    await painted();
    searches.push(performance.now() - typed);
  }
  const result = { searches, layout: await finished };
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return result;
}

/** Milliseconds from asking for a file until it is painted with its links, then with its colours, then with every link. */
export async function timeSource(path) {
  const start = performance.now();
  const painted = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
  location.hash = new URLSearchParams({ tab: "source", source: path });
  return Promise.all([".viewer a", ".viewer [data-token]", '.viewer[data-links="all"]'].map(painted));
}
