/** The pages that `mcp-playground docs` writes. No browser loads these texts. */
export const docsStrings = {
  docsUnnamed: 'MCP server',
  docsVersion: 'Version {version}',
  docsSummary: 'The tools, prompts and resources of {name}.',
  docsOverview: 'Overview',
  docsNoParameters: 'It takes no parameters.',
  docsAlternative: 'Alternative {number}',
  docsSample: 'Sample arguments',
  docsSampleNote: 'These values are made up from the schema.',
  docsTryIt: 'Try it',
  docsGenerated: 'Written by mcp-playground docs, which overwrites any change.',
};
