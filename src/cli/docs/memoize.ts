/** Works each text out once. A server's tools share many descriptions, and their snippets most lines. */
export function memoize<Result, Text extends string = string>(
  work: (text: Text) => Result,
): (text: Text) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) results.set(text, (result = work(text)));
    return result;
  };
}
