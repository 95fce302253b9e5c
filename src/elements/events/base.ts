/** An event that bubbles, also out of shadow roots. */
export class McpEvent extends Event {
  constructor(type: string, cancelable = false) {
    super(type, { bubbles: true, composed: true, cancelable });
  }
}
