unit_tests += {
  'design/test-generator.c': [],
  'design/test-machine.c': [],
  'design/test-mender.c': [],
  'design/test-mender-exact.c': [],
}
