unit_tests += {
  'solver/test-review.c': [],
  'solver/test-review-exact.c': [],
  'solver/test-solver.c': [],
  'solver/test-solver-exact.c': [],
}
