/** A number as `sign` × 0.`digits` × 10^`exponent`, with no zero at either end of the digits. */
export interface Decimal {
  sign: number;
  digits: string;
  exponent: bigint;
}

/** Reads the text of a number, such as `-12.50` or `1e+21`, without rounding. */
export function decimalOf(text: string): Decimal {
  const [, minus, whole = '', fraction = '', exponent = 0] =
    /^(-?)(\d*)\.?(\d*)(?:e([+-]?\d+))?/i.exec(text) ?? [];
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start < 0) return { sign: 0, digits: '', exponent: 0n };
  let end = all.length;
  while (all[end - 1] === '0') end--;
  return {
    sign: minus ? -1 : 1,
    digits: all.slice(start, end),
    exponent: BigInt(exponent) + BigInt(whole.length - start),
  };
}

/** Orders the texts of two numbers by their exact values, as `sort` wants it. */
export function compareDecimals(first: string, second: string): number {
  const a = decimalOf(first);
  const b = decimalOf(second);
  if (a.sign !== b.sign) return a.sign - b.sign;
  if (a.exponent !== b.exponent) return a.exponent < b.exponent ? -a.sign : a.sign;
  return a.digits === b.digits ? 0 : a.digits < b.digits ? -a.sign : a.sign;
}
