unit_tests += {
  'design/test-machine.c': [],
  'design/test-mender.c': [],
  'design/test-mender-exact.c': [],
}
