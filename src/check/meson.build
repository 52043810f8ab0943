check_deps = [formats_dep, pack_dep, review_dep]
check_lib = static_library(
  'check',
  'assessment.c',
  'design-rules.c',
  'evidence.c',
  'finding.c',
  'folder-rules.c',
  'gate.c',
  'ignored-keys.c',
  'mend.c',
  'optimum-findings.c',
  'player-findings.c',
  'progression.c',
  'review-findings.c',
  dependencies: check_deps,
)
check_dep = declare_dependency(link_with: check_lib, dependencies: check_deps)
