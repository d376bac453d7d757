/** One shape for JSON, YAML, TOML and XML, so that a manifest's reader needs no parser of its own. */
export class Tree {
  readonly children: Tree[] = [];

  constructor(
    /** The key or element name. Empty for an item of a list. */
    readonly key: string,
    readonly line: number,
    /** A scalar as it is written: `3.10` stays "3.10". */
    public text = '',
  ) {}

  /** Every node at a path of keys. `*` stands for any key or item. */
  all(...path: string[]): Tree[] {
    return path.reduce<Tree[]>(
      (nodes, key) =>
        nodes.flatMap((node) => node.children.filter((child) => key === '*' || child.key === key)),
      [this],
    );
  }

  get(...path: string[]): Tree | undefined {
    return this.all(...path)[0];
  }

  /** Every node with this key, at any depth. */
  find(key: string): Tree[] {
    return this.children.flatMap((child) => (child.key === key ? [child] : child.find(key)));
  }

  add(key: string, line: number, text = ''): Tree {
    const child = new Tree(key, line, text);
    this.children.push(child);
    return child;
  }
}
