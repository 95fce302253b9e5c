import { acceptedContent, inputRequired, inputResponse } from '@modelcontextprotocol/server';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

const readOnly = { readOnlyHint: true };
const text = (value) => ({ content: [{ type: 'text', text: value }] });
const structured = (value) => ({ ...text(JSON.stringify(value)), structuredContent: value });

// Mean radius in km, length of the year in Earth days.
export const planets = [
  { name: 'Mercury', kind: 'rocky', radius: 2440, year: 88, rings: false },
  { name: 'Venus', kind: 'rocky', radius: 6052, year: 224.7, rings: false },
  { name: 'Earth', kind: 'rocky', radius: 6371, year: 365.25, rings: false },
  { name: 'Mars', kind: 'rocky', radius: 3390, year: 687, rings: false },
  { name: 'Jupiter', kind: 'gas giant', radius: 69911, year: 4333, rings: true },
  { name: 'Saturn', kind: 'gas giant', radius: 58232, year: 10759, rings: true },
  { name: 'Uranus', kind: 'ice giant', radius: 25362, year: 30687, rings: true },
  { name: 'Neptune', kind: 'ice giant', radius: 24622, year: 60190, rings: true },
];

function barChart(values, color) {
  const top = Math.max(...values, 1);
  const bars = values.map((value, index) => {
    const height = (value / top) * 120;
    return `<rect x="${8 + index * 40}" y="${128 - height}" width="32" height="${height}" rx="4"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${values.length * 40 + 8}" height="136" fill="${color}">${bars.join('')}</svg>`;
}

/** The demo's tools: each shows one thing that the playground can do. */
export function registerTools(server) {
  server.registerTool(
    'echo',
    {
      title: 'Echo',
      description: 'Sends your message back, exactly as you typed it.',
      inputSchema: z.object({ message: z.string().describe('Any text, line breaks included.') }),
      annotations: readOnly,
    },
    ({ message }) => text(message),
  );

  server.registerTool(
    'add',
    {
      title: 'Add',
      description: 'Adds two numbers.',
      inputSchema: z.object({
        a: z.number().describe('The first number.'),
        b: z.number().describe('The second number.'),
      }),
      annotations: readOnly,
    },
    ({ a, b }) => text(String(a + b)),
  );

  server.registerTool(
    'plan_trip',
    {
      title: 'Plan a trip',
      description: 'Drafts an itinerary. Its form has a list, a nested object and a union.',
      inputSchema: z.object({
        destination: z
          .string()
          .min(2)
          .meta({ examples: ['Lisbon', '台北'] }),
        departure: z.iso.date().optional().describe('The day you leave.'),
        travellers: z
          .array(z.object({ name: z.string(), age: z.int().min(0).max(120).optional() }))
          .min(1),
        transport: z
          .discriminatedUnion('mode', [
            z.object({ mode: z.literal('train'), sleeper: z.boolean() }),
            z.object({
              mode: z.literal('plane'),
              cabin: z.enum(['economy', 'business']).default('economy'),
            }),
          ])
          .optional(),
        interests: z.array(z.enum(['food', 'museums', 'hiking', 'music'])).optional(),
        budget: z
          .object({ amount: z.number().positive(), currency: z.enum(['EUR', 'USD', 'TWD']) })
          .optional(),
        notes: z.string().nullable().optional(),
      }),
    },
    ({ destination, departure, travellers, transport, interests, budget, notes }) => {
      const facts = [
        `**Who:** ${travellers.map(({ name }) => name).join(', ')}`,
        departure && `**When:** ${departure}`,
        transport && `**How:** by ${transport.mode}`,
        interests?.length && `**What:** ${interests.join(', ')}`,
        budget && `**Budget:** ${budget.amount} ${budget.currency}`,
        notes,
      ];
      const list = facts.filter(Boolean).map((fact) => `- ${fact}`);
      return text(`## A trip to ${destination}\n\n${list.join('\n')}`);
    },
  );

  server.registerTool(
    'list_planets',
    {
      title: 'List planets',
      description: 'Returns structured rows, which show as a sortable table.',
      inputSchema: z.object({ kind: z.enum(['rocky', 'gas giant', 'ice giant']).optional() }),
      outputSchema: z.object({
        planets: z.array(
          z.object({
            name: z.string(),
            kind: z.string(),
            radius: z.number(),
            year: z.number(),
            rings: z.boolean(),
          }),
        ),
      }),
      annotations: readOnly,
    },
    ({ kind }) =>
      structured({ planets: planets.filter((planet) => !kind || planet.kind === kind) }),
  );

  server.registerTool(
    'draw_chart',
    {
      title: 'Draw a chart',
      description: 'Returns an image: one bar for each value.',
      inputSchema: z.object({
        values: z
          .array(z.number().min(0))
          .min(1)
          .max(40)
          .meta({ default: [3, 5, 8] }),
        color: z
          .string()
          .regex(/^#[0-9a-fA-F]{6}$/)
          .meta({ format: 'color' })
          .default('#4f6bed'),
      }),
      annotations: readOnly,
    },
    ({ values, color }) => ({
      content: [{ type: 'image', mimeType: 'image/svg+xml', data: btoa(barChart(values, color)) }],
    }),
  );

  server.registerTool(
    'count_slowly',
    {
      title: 'Count slowly',
      description: 'Reports its progress while it counts, and can be cancelled.',
      inputSchema: z.object({
        steps: z.int().min(1).max(100).default(10),
        delay: z.int().min(0).max(5000).default(300).describe('Milliseconds for each step.'),
      }),
      annotations: readOnly,
    },
    async ({ steps, delay }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      for (let progress = 1; progress <= steps; progress++) {
        const params = {
          progressToken,
          progress,
          total: steps,
          message: `Step ${progress} of ${steps}`,
        };
        if (progressToken !== undefined)
          await mcpReq.notify({ method: 'notifications/progress', params });
        await sleep(delay, undefined, { signal: mcpReq.signal });
      }
      return text(`Counted to ${steps}.`);
    },
  );

  server.registerTool(
    'divide',
    {
      title: 'Divide',
      description: 'Divides one number by another. Divide by zero to see a tool report an error.',
      inputSchema: z.object({ dividend: z.number(), divisor: z.number() }),
      annotations: readOnly,
    },
    ({ dividend, divisor }) =>
      divisor === 0
        ? { ...text('Cannot divide by zero.'), isError: true }
        : text(String(dividend / divisor)),
  );

  const order = z.object({
    size: z.enum(['small', 'large']).default('small'),
    milk: z.boolean().default(true),
  });
  server.registerTool(
    'order_tea',
    {
      title: 'Order tea',
      description: 'Asks you a question before it finishes.',
      inputSchema: z.object({}),
    },
    (_, { mcpReq }) => {
      if (inputResponse(mcpReq.inputResponses, 'order').kind === 'missing') {
        const question = inputRequired.elicit({
          message: 'How do you take your tea?',
          requestedSchema: order,
        });
        return inputRequired({ inputRequests: { order: question } });
      }
      const answer = acceptedContent(mcpReq.inputResponses, 'order', order);
      return text(
        answer ? `One ${answer.size} tea, ${answer.milk ? 'with' : 'no'} milk.` : 'No tea, then.',
      );
    },
  );

  server.registerTool(
    'delete_note',
    {
      title: 'Delete a note',
      description:
        'Is marked as destructive, so the playground asks first. The demo keeps no notes.',
      inputSchema: z.object({ id: z.int().min(1) }),
      annotations: { destructiveHint: true },
    },
    ({ id }) => text(`A real server would have deleted note ${id}.`),
  );
}
