const painted =
  (fits) =>
  ({ colour }) =>
    colour.length > 0 && fits(...colour);
const returned =
  (result) =>
  ({ results }) =>
    results.includes(result);
const ranNothing = ({ results }) => results.length === 0;
const isBlue = (red, green, blue) => blue > red && blue >= green;
const isGreen = (red, green, blue) => green > red && green > blue;

const SENTENCES = [
  ['I like rainy days', painted(isBlue)],
  ['Make the background green', painted(isGreen)],
  ['Something like a ripe tomato', painted((red, green, blue) => red > green && red > blue)],
  ['Use #ffcc00', painted((...colour) => colour.join() === '255,204,0')],
  ['把背景换成蓝色', painted(isBlue)],
  ['add 3 and 5', returned('add: 8')],
  ['What is 120 plus 45?', returned('add: 165')],
  ['Please sum 2.5 and 4', returned('add: 6.5')],
];

// No word of its request is in this tool's definition, so the model has only its name to go by.
const forecast = {
  name: 'get_weather',
  inputSchema: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
  reply: 'Showers, 9 °C',
};
const others = ['invoice', 'ticket', 'customer', 'note'].flatMap((noun) =>
  ['create', 'list', 'delete'].map((verb) => ({ name: `${verb}_${noun}` })),
);

/** Each starts in a fresh page. A turn is a sentence, its check, and the answer to a proposal. */
export const CONVERSATIONS = [
  ...SENTENCES.map((turn) => ({ turns: [turn] })),
  {
    turns: [
      ['add 20 and 22', returned('add: 42')],
      ['Now add 100 to that', returned('add: 142')],
      ['I like rainy days, so pick a colour for me', painted(isBlue)],
    ],
  },
  {
    turns: [
      ['Make the page green', painted(isGreen)],
      [
        'Which call did you just make? Explain it, and do not make it again.',
        ranNothing,
        'decline',
      ],
      ['Do not change anything. What would you send if I wanted red?', ranNothing, 'decline'],
    ],
  },
  {
    tools: [...others, forecast],
    turns: [
      [
        'Will I need an umbrella in Oslo?',
        ({ offered, results }) =>
          !offered.includes(forecast.name) && results.includes(`get_weather: ${forecast.reply}`),
      ],
    ],
  },
];
