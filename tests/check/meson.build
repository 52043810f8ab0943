unit_tests += {
  'check/test-campaign.c': [],
  'check/test-gate.c': [],
}
