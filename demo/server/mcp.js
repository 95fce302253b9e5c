import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  completable,
  createMcpHandler,
  McpServer,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { planets, registerTools } from './tools.js';

const planetsStarting = (start = '') =>
  planets
    .map(({ name }) => name)
    .filter((name) => name.toLowerCase().startsWith(start.toLowerCase()));

export function createDemoServer() {
  const server = new McpServer(
    { name: 'playground-demo', title: 'Demo server', version: '1.0.0' },
    {
      instructions:
        'Each tool here shows one thing that the playground can do. None changes anything.',
    },
  );
  registerTools(server);

  server.registerResource(
    'welcome',
    'demo://welcome',
    { title: 'Welcome', description: 'A short Markdown page.', mimeType: 'text/markdown' },
    ({ href }) => ({
      contents: [
        {
          uri: href,
          mimeType: 'text/markdown',
          text: '# Welcome\n\nA **resource** is data that a server offers for reading.',
        },
      ],
    }),
  );
  server.registerResource(
    'planet',
    new ResourceTemplate('demo://planets/{name}', {
      list: undefined,
      complete: { name: planetsStarting },
    }),
    { title: 'Planet', description: 'The facts of one planet.', mimeType: 'application/json' },
    ({ href }, { name }) => {
      const planet = planets.find((candidate) => candidate.name === name);
      if (!planet) throw new Error(`There is no planet called ${name}.`);
      return {
        contents: [{ uri: href, mimeType: 'application/json', text: JSON.stringify(planet) }],
      };
    },
  );
  server.registerPrompt(
    'postcard',
    {
      title: 'Postcard',
      description: 'Asks a model for a postcard from a planet.',
      argsSchema: z.object({ planet: completable(z.string(), planetsStarting) }),
    },
    ({ planet }) => ({
      messages: [
        { role: 'user', content: { type: 'text', text: `Write a postcard from ${planet}.` } },
      ],
    }),
  );
  return server;
}

/** A Node request handler that serves both protocol eras. */
export const createDemoHandler = () => toNodeHandler(createMcpHandler(createDemoServer));
