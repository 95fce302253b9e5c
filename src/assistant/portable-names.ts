const LONGEST_NAME = 64;

/** Gives names a form that the model APIs accept. Each keeps its form, and no two share one. */
export class PortableNames {
  private readonly portable = new Map<string, string>();
  private readonly originals = new Map<string, string>();

  constructor(private readonly forbidden = /[^\w-]/g) {}

  /** Lets those names that need no change keep their spelling. */
  reserve(names: string[]): void {
    for (const name of names) if (this.tidy(name) === name) this.of(name);
  }

  of(name: string): string {
    let result = this.portable.get(name);
    if (result) return result;
    const base = (result = this.tidy(name));
    for (let count = this.originals.size; this.originals.has(result); count++) {
      result = `${base.slice(0, LONGEST_NAME - `_${count}`.length)}_${count}`;
    }
    this.portable.set(name, result);
    this.originals.set(result, name);
    return result;
  }

  original(portable: string): string | undefined {
    return this.originals.get(portable);
  }

  private tidy(name: string): string {
    return name.replace(this.forbidden, '_').slice(0, LONGEST_NAME) || '_';
  }
}
