// Prints a tool list whose input schemas come from zod.
import { z } from 'zod';

const size = z.enum(['small', 'large']);
const ship = z.object({
  id: z.uuid(),
  day: z.iso.date(),
  parcels: z.array(z.object({ size, weight: z.number().positive() })).min(1),
  transport: z.discriminatedUnion('mode', [
    z.object({ mode: z.literal('plane'), seat: z.string() }),
    z.object({ mode: z.literal('train'), coach: z.int() }),
  ]),
  note: z.string().nullish(),
  tags: z.array(z.string()).default([]),
  counts: z.partialRecord(size, z.int()).optional(),
  position: z.tuple([z.number(), z.number()]).optional(),
});
const folder = z.object({
  name: z.string(),
  get children() {
    return z.array(folder).optional();
  },
});
const formats = z
  .object({
    email: z.email(),
    uuid: z.uuid(),
    date: z.iso.date(),
    moment: z.iso.datetime(),
    localTime: z.iso.time(),
    duration: z.iso.duration(),
    ipv4: z.ipv4(),
    ipv6: z.ipv6(),
    cidrv4: z.cidrv4(),
    cidrv6: z.cidrv6(),
    hostname: z.hostname(),
    base64: z.base64(),
    e164: z.e164(),
    ulid: z.ulid(),
    mac: z.mac(),
  })
  .partial();

const tools = Object.entries({ ship, folder, formats }).map(([name, model]) => ({
  name,
  inputSchema: z.toJSONSchema(model, { io: 'input' }),
}));
console.log(JSON.stringify({ tools }));
