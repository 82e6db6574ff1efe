// zod's declarations name this global, which users have from the DOM's types or from Node's.
interface URL {
  href: string;
}
