unit_tests += {
  'core/test-buildable.c': [],
  'core/test-run.c': [],
  'core/test-starter.c': [],
}
