const number = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const milliseconds = (value) => number(value, value < 20 ? 1 : 0);
export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');
export const ratio = (value) => `${number(value, 1)}x`;

/** How each measurement of a summary is written in a cell. */
export const cell = {
  time: ({ time, cap, error }) =>
    error ? 'failed' : cap ? `> ${milliseconds(time)} (${cap} cap)` : milliseconds(time),
  cpu: ({ cpu }) => (cpu === undefined ? '' : milliseconds(cpu)),
  task: ({ task }) => (task === undefined ? '' : task > 50 ? milliseconds(task) : '≤ 50'),
  bytes: ({ bytes }) => (bytes === undefined ? '' : number(bytes / 1000, 1)),
  heap: ({ heap }) => (heap === undefined ? '' : number(heap / 1e6, 1)),
};

export function printTable(title, head, rows) {
  if (!rows.length) return;
  const widths = head.map((_, at) =>
    Math.max(3, ...[head, ...rows].map((row) => `${row[at]}`.length)),
  );
  const line = (cells) =>
    `| ${cells.map((text, at) => `${text}`.padEnd(widths[at])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`## ${title}\n\n${[head, rule, ...rows].map(line).join('\n')}\n`);
}
