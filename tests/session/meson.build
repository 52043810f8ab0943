unit_tests += {
  'session/test-document.c': [session_dep],
  'session/test-editor.c': [session_dep],
  'session/test-random-editing.c': [session_dep],
}
