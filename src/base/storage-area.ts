/** One of the browser's two storages. What the browser refuses to store lasts as long as the page. */
export class StorageArea {
  private readonly refused = new Map<string, string | undefined>();

  constructor(private readonly name: 'sessionStorage' | 'localStorage') {}

  read(key: string): string | undefined {
    if (this.refused.has(key)) return this.refused.get(key);
    try {
      return window[this.name].getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: string | undefined): void {
    this.refused.delete(key);
    try {
      window[this.name].removeItem(key);
      if (value !== undefined) window[this.name].setItem(key, value);
    } catch {
      this.refused.set(key, value);
    }
  }

  isStored(key: string): boolean {
    return !this.refused.has(key) && this.read(key) !== undefined;
  }
}
