unit_tests += {
  'cli/test-cli-writing.c': [],
  'cli/test-cli.c': [],
  'cli/test-cli-folder.c': [],
  'cli/test-cli-generate.c': [],
  'cli/test-cli-mend.c': [],
  'cli/test-cli-search.c': [],
}
