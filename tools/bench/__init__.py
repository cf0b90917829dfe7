"""The benchmarks. Each speed is a ratio to a yardstick that is measured beside it."""
