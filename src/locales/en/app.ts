/** MCP Apps. */
export const appStrings = {
  appTitle: 'App of {name}',
  appLoading: 'Loading the app…',
  appFailed: 'This tool’s app cannot be shown.',
  appClosed: 'The app has closed. Run the tool to open it again.',
  appWantsCall: 'The app wants to run {name}, which may delete or overwrite data.',
  appWantsLink: 'The app wants to open a link.',
  appLog: 'Messages from the app',
  appUnreadable: 'The server did not send its interface. {detail}',
  appNotHtml: '{uri} is not of the type text/html;profile=mcp-app.',
  appNoSandbox:
    'Its sandbox page could not be loaded. The site must serve {page}, and let it be framed and run.',
  appLeft: 'It tried to leave its frame, and was stopped.',
  appBusy: 'The app already has the limit of {count} requests under way.',
};
