import type { composerStrings } from '../en/composer.js';

export default {
  assistantMessage: '用日常的話提出要求',
  assistantSend: '送出',
  assistantStop: '停止',
  assistantNoModel: '尚未連接模型，助理只能找出最符合的工具。',
  assistantConnect: '如何連接模型',
  assistantConnectHint:
    '請指定與 OpenAI 相容的伺服器，例如 llama.cpp、Ollama 或你自己的代理，或使用 api="anthropic"。',
} satisfies typeof composerStrings;
