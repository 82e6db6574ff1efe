// seedrandom's main entry loads all seven of its generators. These are the two that we use.
declare module 'seedrandom/seedrandom.js' {
  export default function arc4(key: string): { int32(): number };
}

declare module 'seedrandom/lib/tychei.js' {
  export default function tychei(key: string | number): { int32(): number };
}
