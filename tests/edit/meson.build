unit_tests += {
  'edit/test-program-edit.c': [edit_dep],
  'edit/test-tools.c': [edit_dep],
}
