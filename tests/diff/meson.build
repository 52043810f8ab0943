unit_tests += {
  'diff/test-diff.c': [],
}
