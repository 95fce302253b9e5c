import { shellQuote } from '../shell.js';
import type { CallDescription } from './call.js';
import { questionNote, requestsOf } from './requests.js';

export const curl = (call: CallDescription): string =>
  [...questionNote(call).map((line) => `# ${line}`), commands(call)].join('\n');

function commands(call: CallDescription): string {
  const requests = requestsOf(call);
  const command = (
    target: string,
    { headers, body }: (typeof requests)[number],
    ...more: string[]
  ) =>
    [
      `curl -sSg ${target}`,
      // curl drops a header written with a colon and no value.
      ...Object.entries(headers).map(
        ([name, value]) => `-H ${shellQuote(value ? `${name}: ${value}` : `${name};`)}`,
      ),
      ...more,
      `--data-raw ${shellQuote(body)}`,
    ].join(' \\\n  ');
  const url = shellQuote(call.url);
  if (call.sse) {
    const headers = Object.entries(call.headers).map(
      ([name, value]) => ` -H ${shellQuote(`${name}: ${value}`)}`,
    );
    return [
      `# The answers arrive on this stream.\nevents=$(mktemp)\ncurl -sSgN ${url}${headers.join('')} > "$events" & stream=$!`,
      `sleep 1\ntarget=$(sed -n 's/^data: *//p' "$events" | head -n 1 | tr -d '\\r')`,
      `case $target in /*) target=${shellQuote(new URL(call.url).origin)}$target ;; esac`,
      ...requests.map((request) => command('"$target"', request, '-o /dev/null')),
      'sleep 2; kill $stream; cat "$events"',
    ].join('\n\n');
  }
  return requests
    .map((request, index) => {
      const quiet = index < requests.length - 1 ? ['-o /dev/null'] : [];
      if (!call.hasSession) return command(url, request, ...quiet);
      if (index) return command(url, request, '-H "Mcp-Session-Id: $session"', ...quiet);
      return `session=$(${command(url, request, '-o /dev/null -D -')} \\\n  | tr -d '\\r' | awk 'tolower($1) == "mcp-session-id:" { print $2 }')`;
    })
    .join('\n\n');
}
