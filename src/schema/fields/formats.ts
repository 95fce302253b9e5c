const UUID = '3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b';

/** Samples of JSON Schema's formats, and of those that generators add. The usual spelling is first. */
const EXAMPLES = new Map<string, string[]>(
  Object.entries({
    date: ['2027-03-01'],
    'date-time': [
      '2027-03-01T09:30:00Z',
      '2027-03-01T09:30:00.000Z',
      '2027-03-01T09:30:00',
      '2027-03-01T09:30Z',
    ],
    time: ['09:30:00Z', '09:30:00', '09:30'],
    duration: ['P1DT2H30M'],
    email: ['name@example.com'],
    'idn-email': ['name@example.com'],
    hostname: ['example.com'],
    'idn-hostname': ['example.com'],
    ipv4: ['192.0.2.1'],
    ipv6: ['2001:db8::1'],
    cidrv4: ['192.0.2.0/24'],
    cidrv6: ['2001:db8::/32'],
    mac: ['00:00:5e:00:53:01'],
    uri: ['https://example.com/page'],
    url: ['https://example.com/page'],
    iri: ['https://example.com/page'],
    'uri-reference': ['/docs/page'],
    'iri-reference': ['/docs/page'],
    'uri-template': ['https://example.com/{id}'],
    'json-pointer': ['/items/0/name'],
    'relative-json-pointer': ['1/name'],
    uuid: [UUID, '019a2b3c-4d5e-7f60-8a7b-0c1d2e3f4a5b'],
    uuid4: [UUID],
    guid: [UUID],
    ulid: ['01JB2C3D4E5F6G7H8J9KMNPQRS'],
    e164: ['+12025550123'],
    color: ['#3366cc'],
    base64: ['SGVsbG8='],
    base64url: ['SGVsbG8'],
    byte: ['SGVsbG8='],
  }),
);

/** A short sample of a known format. `accepts` rules out spellings that a schema's pattern refuses. */
export const formatExample = (
  format: string,
  accepts: (example: string) => boolean = () => true,
): string | undefined => EXAMPLES.get(format)?.find(accepts);
