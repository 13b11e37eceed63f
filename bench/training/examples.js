/** Turns a task's measurement into rows of numbers, each with its share of the right answer. */

export function exampleOf(task, { query, files, passages }) {
  const places = new Map(files.map(({ path }, at) => [path, at]));
  const shares = new Map();
  for (const site of task.sites) {
    const passage = passageAt(site, files[places.get(site.path)]?.reading.passages ?? []);
    shares.set(passage, (shares.get(passage) ?? 0) + 1 / task.sites.length);
  }
  return {
    task,
    blend: query.blend,
    files: {
      names: Object.keys(files[0]?.values ?? {}),
      rows: files.map(rowOf),
      gold: files.map(({ path }) => Number(task.files.includes(path)) / (task.files.length || 1)),
    },
    passages: {
      names: Object.keys(passages[0]?.values ?? {}),
      files: passages.map(({ passage }) => places.get(passage.path)),
      rows: passages.map(rowOf),
      // A change edits the tests beside its code too, but nobody asks for those.
      gold: passages.map(({ passage, values }) => (values.inlineTest ? 0 : (shares.get(passage) ?? 0))),
    },
  };
}

function rowOf({ values }) {
  return Object.values(values).map((value) => Math.round(value * 1000) / 1000);
}

/** The passage with most of a site's lines. A blank line between two belongs to the first. */
function passageAt({ line, endLine }, passages) {
  const [first, last] = endLine ? [line, endLine] : [line - 1, line];
  const overlapOf = ({ lines }) =>
    lines.filter((own) => own >= first && own <= last).length + Number(lines.includes(line));
  return passages.filter(overlapOf).sort((left, right) => overlapOf(right) - overlapOf(left))[0];
}
