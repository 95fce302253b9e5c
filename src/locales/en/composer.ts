/** What the assistant shows before the first message. */
export const composerStrings = {
  assistantMessage: 'Ask in plain words',
  assistantSend: 'Send',
  assistantStop: 'Stop',
  assistantNoModel:
    'No model is connected. The assistant can only find the tool that matches best.',
  assistantConnect: 'How to connect one',
  assistantConnectHint:
    'Name an OpenAI-compatible server, such as llama.cpp, Ollama or your own proxy, or use api="anthropic".',
};
