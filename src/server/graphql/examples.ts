/** The tabs that GraphiQL opens with. Each returns data on the demo. */
export const EXAMPLES: readonly string[] = [
  `# Press the play button. The book icon on the left opens the manual.
query Welcome {
  latestBreach {
    title
    breachDate
    pwnCount
    dataClasses
  }
  detectAddress(address: "0:${'ab'.repeat(32)}") {
    bounceable {
      b64url
    }
  }
}
`,
];
