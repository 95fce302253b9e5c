import { html } from 'lit';

export const ICONS = {
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
  remove: 'm4 4 8 8m0-8-8 8',
  add: 'M8 3v10M3 8h10',
  calendar: 'M2.5 3.5h11v10h-11zM2.5 7h11M5.5 2v3m5-3v3',
  file: 'M8 10.5v-8M4.5 6 8 2.5 11.5 6M3 13.5h10',
  reuse: 'M6 3 2.5 6.5 6 10M3 6.5h7a3.25 3.25 0 0 1 0 6.5H8',
};

export const icon = (path: string): unknown =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

export const iconButton = (
  part: string,
  path: string,
  label: string,
  onClick: (event: Event) => unknown,
  disabled = false,
): unknown =>
  html`<button
    type="button"
    class="quiet"
    part=${part}
    title=${label}
    aria-label=${label}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${icon(path)}
  </button>`;

export function download(name: string, data: BlobPart): void {
  // Never the server's type: a blob has the page's origin, and HTML in one could run there.
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
