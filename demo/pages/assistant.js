const panel = document.querySelector('#panel');

// These pass for colours in CSS, but are not the name of one.
const KEYWORDS = /^(inherit|initial|unset|revert|currentcolor|transparent)$/i;

await customElements.whenDefined('mcp-playground');

document.querySelector('mcp-playground').registerTool({
  name: 'set_background_color',
  title: 'Set the background colour',
  description:
    'Sets the background colour of the page. Choose one that suits what the reader says.',
  inputSchema: {
    type: 'object',
    properties: {
      color: {
        type: 'string',
        description: 'A hex colour or a CSS colour name.',
        pattern: '^(#([0-9a-fA-F]{3}){1,2}|[a-zA-Z]{3,20})$',
      },
    },
    required: ['color'],
    additionalProperties: false,
  },
  triggers: ['color', 'background', 'theme', '颜色', '背景', '主题', '顏色', '主題'],
  permissions: ['ui:modify_theme'],
  rateLimit: { calls: 5, seconds: 60 },
  execute({ color }) {
    if (KEYWORDS.test(color) || !CSS.supports('color', color)) {
      throw new Error(`“${color}” is not a CSS colour name. Use a hex colour.`);
    }
    panel.style.backgroundColor = color;
    return `The background is now ${color}.`;
  },
});

document.querySelector('#model').addEventListener('submit', (event) => {
  event.preventDefault();
  const assistant = document.querySelector('mcp-assistant');
  Object.assign(assistant, Object.fromEntries(new FormData(event.target)));
});
