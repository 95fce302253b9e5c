let mask = (text: string) => text;

/** Passes all that is printed from now on through `maskText`. */
export function maskOutput(maskText: typeof mask): void {
  mask = maskText;
}

// A server's text must not move the cursor or retitle the window.
const printable = (text: string) => mask(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

export const say = (text: string): void => console.log(printable(text));
export const warn = (text: string): void => console.error(printable(text));

// The first use of `toLocaleString` takes 10 ms.
export const withCommas = (amount: number): string =>
  String(amount).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (amount: number, noun: string): string =>
  `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`;

/** Indented lines, of which those past `most` are only counted. */
export function listOf(lines: string[], most: number, noun: string): string {
  const rest = lines.length > most ? [`and ${count(lines.length - most, `more ${noun}`)}`] : [];
  return [...lines.slice(0, most), ...rest].map((line) => `  ${line}`).join('\n');
}
