/** The tabs that GraphiQL opens with. They name nothing in particular, so they work on any installation with data. */
export const EXAMPLES: readonly string[] = [
  `# Four services in one call: press the play button.
# The book on the left is the manual.
query Welcome {
  latestBreach {
    title
    breachDate
    pwnCount
    dataClasses
  }
  pools {
    coin {
      name
      price
    }
    hashrate
  }
  repos(sort: TOP, first: 3) {
    nodes {
      owner
      name
      stars
    }
  }
  detectAddress(address: "0:${'ab'.repeat(32)}") {
    bounceable {
      b64url
    }
  }
}
`,
  `# From each pool down to the rigs of its best miner.
# A chart's timestamps are milliseconds.
query BestMiners {
  pools {
    coin {
      ticker
    }
    topMiners(first: 1) {
      miner {
        address
        balance {
          total
          totalUsd
        }
        workers(first: 3) {
          nodes {
            name
            chart(last: 3) {
              timestamp
              hashrate
            }
          }
        }
      }
    }
  }
}
`,
  `# The SHA-1 of "password" begins 5BAA6 1E4C9B.
# Send the first five digits, and look for the rest.
query PasswordRange {
  passwordRange(prefix: "5BAA6") {
    suffix
    count
  }
}
`,
];
