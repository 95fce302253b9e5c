/** Single quotes keep everything literal in a POSIX shell. */
export const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

const quoteWord = (word: string) => (/^(?!=)[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word));

/** One line, in which every word stays text. */
export const joinCommand = (words: readonly string[]): string => words.map(quoteWord).join(' ');
