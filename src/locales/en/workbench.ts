/** The page of `serve`. */
export const workbenchStrings = {
  restart: 'Restart',
  reconnect: 'Reconnect',
  runAgain: 'Run again',
  cannotRepeat:
    'Some of that call’s arguments were not kept over the reload. Enter them and press Run.',
  watching: 'Watching {paths}',
  serverOutput: 'Output',
  callOutput: 'Server output (stderr)',
  outputShared: 'Another call was under way, so some of these lines may be its own.',
  saveExample: 'Save as example',
  serveAway: 'serve has stopped. Start it again, and this page carries on.',
};
