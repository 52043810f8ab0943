unit_tests += {
  'cli/test-cli.c': [],
  'cli/test-cli-search.c': [],
}
