import type { composerStrings } from '../en/composer.js';

export default {
  assistantMessage: '用日常的话提出要求',
  assistantSend: '发送',
  assistantStop: '停止',
  assistantNoModel: '尚未连接模型，助手只能找出最匹配的工具。',
  assistantConnect: '如何连接模型',
  assistantConnectHint:
    '请指定与 OpenAI 兼容的服务器，例如 llama.cpp、Ollama 或你自己的代理，或使用 api="anthropic"。',
} satisfies typeof composerStrings;
