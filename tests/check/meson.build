unit_tests += {
  'check/test-assessment.c': [],
  'check/test-campaign.c': [],
  'check/test-gate.c': [],
  'check/test-progression.c': [],
}
