import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';

const MOST_TICKETS = 1000;

const text = (value) => ({ content: [{ type: 'text', text: value }] });
const structured = (value) => ({ ...text(JSON.stringify(value)), structuredContent: value });
const missing = (id) => ({ ...text(`There is no ticket ${id}.`), isError: true });

const byId = z.object({ id: z.string().describe('The id that create_ticket returned.') });
const priority = z.enum(['low', 'normal', 'high']);
const withTicket = z.object({
  ticket: z.object({ id: z.string(), title: z.string(), priority, created: z.iso.datetime() }),
});

/** The tutorial's server. Unlike the main one it keeps something: `tickets`, by id. */
function createTicketServer(tickets) {
  const server = new McpServer({ name: 'tickets', title: 'Tickets', version: '1.0.0' });
  server.registerTool(
    'create_ticket',
    {
      title: 'Create a ticket',
      description: 'Opens a ticket, and returns it with its new id.',
      inputSchema: z.object({
        title: z.string().min(1).max(200),
        priority: priority.default('normal'),
      }),
      outputSchema: withTicket,
      annotations: { destructiveHint: false },
    },
    (given) => {
      const id = `T-${randomUUID().slice(0, 8)}`;
      const ticket = { id, ...given, created: new Date().toISOString() };
      tickets.set(id, ticket);
      if (tickets.size > MOST_TICKETS) tickets.delete(tickets.keys().next().value);
      return structured({ ticket });
    },
  );
  server.registerTool(
    'get_ticket',
    {
      title: 'Read a ticket',
      description: 'Returns one ticket.',
      inputSchema: byId,
      outputSchema: withTicket,
      annotations: { readOnlyHint: true },
    },
    ({ id }) => (tickets.has(id) ? structured({ ticket: tickets.get(id) }) : missing(id)),
  );
  server.registerTool(
    'delete_ticket',
    {
      title: 'Delete a ticket',
      description: 'Deletes a ticket for good.',
      inputSchema: byId,
      annotations: { destructiveHint: true },
    },
    ({ id }) => (tickets.delete(id) ? text(`Deleted ticket ${id}.`) : missing(id)),
  );
  return server;
}

export function createTicketHandler(tickets = new Map()) {
  return toNodeHandler(createMcpHandler(() => createTicketServer(tickets)));
}
